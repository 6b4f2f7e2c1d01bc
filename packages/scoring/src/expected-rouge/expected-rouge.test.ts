import { bindScorer } from '@theta/core';
import { examplePath, loadTopics } from '@theta/testing';
import { prepare, runSync } from '@theta/text/light';
import { describe, expect, test, vi } from 'vitest';
import stored from '../models/fixtures/v2-expected-rouge.json';
import { fromModel, parseModel } from '../models/index.js';
import { expectedRouge } from './expected-rouge.js';
import { analyzeTopic } from './features/analysis.js';
import { danglingOf } from './readability/dangling.js';
import { namesOf } from './readability/names.js';
import { readingOrder } from './readability/order.js';
import { isSmallTalk, pointingOf, statesOutcome } from './readability/phrases.js';
import { repeatsOf } from './readability/repeats.js';

const bind = (text, more) => expectedRouge().bind(prepare({ documents: [text], ...more }));
const analyze = (...documents) => runSync(analyzeTopic(prepare({ documents, language: 'en' })));

test('gains nothing from a sentence that says the same again', () => {
  const theta = bind(
    'A storm sank eleven fishing boats on Monday. Eleven fishing boats sank in a fierce storm. Ferries stay in port.',
  );
  expect(theta.evaluate([0, 1])).toBeLessThan(theta.evaluate([0]));
  expect(theta.evaluate([0, 2])).toBeGreaterThan(theta.evaluate([0]));
});

test('takes a dangling sentence only after one that it can lean on', () => {
  const theta = bind(
    'The mayor spoke on Monday. He closed the harbour after the storm sank eleven boats.',
  );
  expect(theta.evaluate([1])).toBeLessThan(theta.evaluate([]));
  expect(theta.evaluate([0, 1])).toBeGreaterThan(theta.evaluate([0]));
});

test('charges a sentence for its length when sentences are counted', () => {
  const text = `Eleven boats sank in the storm on Monday. The storm closed the harbour, where an old
      painter with a small dog, two flasks of tea and a folding chair had hoped, as ever, to sit and
      sketch some gulls until lunch or perhaps a little longer. The storm closed the harbour.`;
  const lengthy = (theta) => theta.evaluate([0, 1]) - theta.evaluate([0, 2]);
  expect(lengthy(bind(text))).toBeGreaterThan(0);
  expect(lengthy(bind(text, { budget: { sentences: 2 } }))).toBeLessThan(lengthy(bind(text)) / 2);
});

test('prefers what the reader does not know', () => {
  const text = 'A storm closed the harbour on Monday. Repairs will cost twelve million euros.';
  const lead = (theta) => theta.evaluate([0]) - theta.evaluate([1]);
  expect(lead(bind(text))).toBeGreaterThan(0);
  expect(lead(bind(text, { background: ['A storm closed the harbour on Monday.'] }))).toBeLessThan(
    0,
  );
});

test('a query that shares no word with the sources changes nothing', () => {
  const [topic] = loadTopics(examplePath);
  const [plain, asked] = [undefined, 'zeppelin'].map((query) =>
    expectedRouge()
      .bind(prepare({ ...topic, query }))
      .evaluate([0, 5, 9]),
  );
  expect(asked).toBe(plain);
});

test.each([
  ['Adults take 4 tablets a day with water.\nAdults take 2 tablets a day with water.', 0],
  ['Adults take four tablets a day with water.\nAdults take two tablets a day with water.', 0],
  ['The board sent the new contract to Maria.\nThe board sent the new contract to Jonas.', 0],
  ['The bridge is safe for heavy trucks.\nThe bridge is not safe for heavy trucks.', 0],
  ["The bridge is safe for heavy trucks.\nThe bridge isn't safe for heavy trucks.", 0],
  ['Ann: I back the new harbour plan.\nBob: I back the new harbour plan.', 0],
  [
    'The bridge is safe for heavy trucks.\nThe old bridge in Oslo is quite safe for heavy trucks.',
    1,
  ],
])('repeats in %j: %i', (text, count) => {
  const analysis = analyze(text);
  expect(analysis.lengths).toHaveLength(2);
  expect(runSync(repeatsOf(analysis, [0, 1]))).toHaveLength(count);
});

test.each([
  ['Mm-hmm.', true],
  ['Right, okay.', true],
  ['Hello! How can I help you?', true],
  ['Order number: 1000', true],
  ['Right turns are banned on the bridge.', false],
  ['Sales rose thanks to the new pier.', false],
  ['The mayor of the town gave the crews her thanks for the rescue.', false],
])('%j is small talk: %s', (text, expected) => {
  expect(isSmallTalk({ text, speaker: 'Ann' })).toBe(expected);
});

test('small talk is filler, unless it answers a real question', () => {
  const talk = 'Ann: How are you?\nBob: Fine.\nAnn: Is the bridge safe?\nBob: No.\nAnn: Okay.';
  expect(bind(talk, { language: 'en' }).filler).toEqual([0, 1, 4]);
});

test.each([
  ['Figure 3 shows the gauge.', 1],
  ['The errors are listed in Table 2.', 1],
  ['The error halves (Table 2).', 0.5],
  ['The table is a fine piece of work.', 0],
  ['We cut the table a second time.', 0],
])('%j points elsewhere: %d', (text, expected) => {
  expect(pointingOf({ text })).toBe(expected);
});

test('a decision is an outcome, and a question about one is not', () => {
  const said = (text) => statesOutcome({ text, speaker: 'Ann' });
  expect(said('We agreed on steel.')).toBe(true);
  expect(said('Have we agreed on steel?')).toBe(false);
});

test.each([
  ['In 1931 he retired.', true],
  ['"We lost," she said.', true],
  ['This approach fails.', true],
  ['Varga sold his firm.', false],
  ['The mayor sold his firm.', false],
  ['This paper is about tides.', false],
  ['It is hard to predict tides.', false],
])('%j needs the sentence before: %s', (text, needs) => {
  expect(danglingOf({ text, index: 3 }) > 0.5).toBe(needs);
});

describe('a surname', () => {
  const analysis = analyze(
    'Judges heard Tomas Okonjo on Monday. Police said that Okonjo has since been charged.',
    'Police arrested the banker Tomas Okonjo in Skerryport. A court in Skerryport sat late.',
  );

  test('is introduced by the full name, and a place needs no introduction', () => {
    expect(namesOf(analysis)).toEqual([{ introductions: [0, 2], uses: [1] }]);
  });

  test('comes after its introduction', () => {
    const scores = new Float32Array(4);
    expect(readingOrder(analysis.topic, [1, 2], scores, namesOf(analysis))).toEqual([2, 1]);
  });
});

test("a summary opens with a document's lead, but a thread keeps its order", () => {
  const texts = ['Boats sank. Crews were saved.', 'A storm hit the coast. Roads shut.'];
  const order = (title) =>
    readingOrder(
      prepare({ documents: texts.map((text) => ({ title, text })) }),
      [3, 1, 2],
      new Float32Array(4).fill(1),
      [],
    );
  expect(order('Storm')).toEqual([2, 3, 1]);
  expect(order('Re: Storm')).toEqual([1, 2, 3]);
});

describe('a model of relevance', () => {
  const text =
    'The storm closed the harbour on Monday. Mending the pier will take twelve million euros.';
  const input = { documents: [{ title: 'Storm', text }], query: 'How expensive?' };
  const preference = async (options) => {
    const theta = await bindScorer(expectedRouge(options), prepare(input));
    return theta.evaluate([1]) / theta.evaluate([0]);
  };

  test('is asked once, with the titles, and steers where no word matches', async () => {
    const relevance = vi.fn(async (_, texts) =>
      texts.map((one) => (/euros/.test(one) ? 0.9 : 1e-4)),
    );
    expect(await preference({ relevance })).toBeGreaterThan(Math.max(1, await preference({})));
    expect(relevance.mock.calls).toEqual([
      [input.query, [expect.stringMatching(/^Storm: The/), expect.any(String)]],
    ]);
  });

  test('may be an embedding', async () => {
    const embed = async (texts) =>
      texts.map((one) => (/euros|expensive/.test(one) ? [1, 0] : [0, 1]));
    expect(await preference({ embed })).toBeGreaterThan(Math.max(1, await preference({})));
  });
});

test('a prefetch is not used for a copy of the topic with another budget', async () => {
  const topic = prepare(loadTopics(examplePath)[0]);
  const shorter = { ...topic, budget: { sentences: 1 } };
  const theta = expectedRouge();
  await theta.prefetch(topic);
  expect(theta.bind(shorter).evaluate([0])).toBe(expectedRouge().bind(shorter).evaluate([0]));
  expect(theta.bind(shorter).evaluate([0])).not.toBe(theta.bind(topic).evaluate([0]));
});

describe('a stored model', () => {
  const topic = prepare(loadTopics(examplePath)[0]);

  test('opens, and scores as it did when it was stored', () => {
    expect(fromModel(parseModel(stored)).bind(topic).evaluate([0, 8, 20])).toBeCloseTo(
      2.3856911439875823,
      6,
    );
  });

  const [tree] = stored.words.trees;
  const manyThresholds = Array.from({ length: 128 }, (_, i) => ({
    features: [0],
    thresholds: [i],
    leaves: [0, 0],
  }));
  test.each([
    [{ trees: [{ ...tree, leaves: [1] }] }, '"words.trees[0].leaves" is not a list of 128'],
    [
      { trees: [{ ...tree, features: [999] }] },
      '"words.trees[0].features[0]" is not a whole number',
    ],
    [{ trees: manyThresholds }, 'at most 127 thresholds'],
    [{ features: stored.words.features.map(() => 'mood') }, 'reads the feature "mood"'],
  ])('is refused when it is damaged (%#)', (damage, message) => {
    const json = { ...stored, words: { ...stored.words, ...damage } };
    expect(() => fromModel(parseModel(json)).bind(topic)).toThrow(message);
  });
});
