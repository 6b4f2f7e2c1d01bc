import { Random } from '@theta/core';
import { fromModel, importance, importanceInputs, parseModel } from '@theta/scoring';
import { prepare } from '@theta/text';
import { expect, test } from 'vitest';
import { train } from '../train.js';
import { judgmentLoss, referenceLoss } from './losses.js';

const WORDS = 'storm ferry harbour bridge council police flood rescue engine island'.split(' ');
const TRUTH = { alpha: 1.5, knowledge: { police: 8, council: 8, rescue: 0.125 } };

/** Topics whose summaries are judged by a θ_I with known parameters. */
function topicsOf(count) {
  const random = new Random(4);
  const text = (words) =>
    `${Array.from({ length: words }, () => WORDS[random.int(WORDS.length)]).join(' ')}.`;
  return Array.from({ length: count }, (_, id) => {
    const topic = { id: String(id), language: 'en', documents: [text(40)] };
    const reader = importance(TRUTH).bind(prepare(topic));
    const summaries = Array.from({ length: 30 }, () => text(8)).map((summary, i) => ({
      system: String(i),
      text: summary,
      judgments: { content: reader.score(summary) },
    }));
    return { ...topic, summaries };
  });
}

test('from judgments, it finds the α and the K that they were made with', async () => {
  const model = await train(topicsOf(20), { target: 'content', method: 'importance', folds: 2 });
  const { police, council, rescue, storm } = model.knowledge;
  expect(model.alpha).toBeCloseTo(1.5, 0);
  expect(Math.min(police, council) / storm).toBeGreaterThan(3);
  expect(rescue / storm).toBeLessThan(1 / 3);
  expect(model.validation.agreement.accuracy).toBeGreaterThan(0.9);
  const topic = prepare(topicsOf(1)[0]);
  const { kind, name, target, format, version, preprocessing, training, validation, ...options } =
    model;
  const stored = fromModel(parseModel(JSON.parse(JSON.stringify(model))));
  expect(stored.bind(topic).score('rescue ferry')).toBe(
    importance(options).bind(topic).score('rescue ferry'),
  );
});

test('from references, it learns whether readers want what the background says', async () => {
  const target = { name: 'metric', needs: ['references'] };
  const backgroundWeight = async (wanted) => {
    const topics = WORDS.map((_, t) => {
      const [old, fresh] = [WORDS[t], WORDS[(t + 1) % WORDS.length]];
      const references = [`${wanted === 'old' ? old : fresh} `.repeat(20)];
      return { language: 'en', documents: [`${old} ${fresh}.`], background: [old], references };
    });
    const { beta, smoothing } = await train(topics, {
      target,
      method: 'importance',
      validate: false,
    });
    return beta * Math.log(1 + 1 / smoothing);
  };
  expect(await backgroundWeight('new')).toBeGreaterThan(3);
  expect(await backgroundWeight('old')).toBeLessThan(0.1);
});

test("each loss's gradient is that of its definition", () => {
  const topic = prepare(topicsOf(1)[0]);
  const { read, stems } = importanceInputs(topic);
  const judged = topic.summaries.map(({ text, judgments }) => ({
    bag: read(text),
    judgment: judgments.content,
  }));
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const centred = (values) => values.map((value) => value - sum(values) / values.length);
  const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
  const logShare = (bag, id) => Math.log(bag.filter((one) => one === id).length / bag.length);
  const likelihood = (logs) =>
    -sum(judged[0].bag.map((id) => logs[id] - Math.log(sum(logs.map(Math.exp)))));
  const correlation = (logs) => {
    const x = centred(
      judged.map(({ bag }) => sum(bag.map((id) => logs[id] - logShare(bag, id))) / bag.length),
    );
    const y = centred(judged.map(({ judgment }) => judgment));
    return (-judged.length * dot(x, y)) / Math.sqrt(dot(x, x) * dot(y, y));
  };
  const logs = Float64Array.from(stems, (_, id) => Math.sin(id));
  for (const [loss, gradient] of [
    [likelihood, referenceLoss(judged[0].bag)],
    [correlation, judgmentLoss(judged)],
  ]) {
    const numeric = [...logs].map(
      (log, id) => (loss(logs.with(id, log + 1e-6)) - loss(logs)) / 1e-6,
    );
    expect([...gradient(logs)]).toEqual(numeric.map((slope) => expect.closeTo(slope, 3)));
  }
});
