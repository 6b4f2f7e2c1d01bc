import { join } from 'node:path';
import { measureAll } from '@theta/core';
import { neuralMetrics as listed } from '@theta/kit/neural';
import {
  bertscore,
  faithfulnessNli,
  loadEmbed,
  loadRelevance,
  neuralMetrics,
  peakNeural,
  s3Neural,
} from '@theta/neural';
import { describeWith, scratch, theta } from '@theta/testing';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { filesOf, fixture } from '../../packages/neural/src/fixtures/index.js';

const MINILM = 'sentence-transformers/all-MiniLM-L6-v2';
const DOWNLOAD = { timeout: 600_000 };

const measure = async (scorer, topic, texts) =>
  measureAll(
    await scorer,
    texts.map((text) => ({ topic: prepare(topic), text })),
  );

test('the commands list the metrics and options of the package', () => {
  const summary = (catalogue) =>
    Object.entries(catalogue).map(([name, { about, options }]) => [
      name,
      about.replace(' (needs @theta/neural)', ''),
      options.filter((option) => option !== 'onDownload'),
    ]);
  expect(summary(listed)).toEqual(summary(neuralMetrics));
});

test('theta evaluate takes a folder, --layer, --idf and --rescale', () => {
  const { candidates, references, idf, rescaled } = JSON.parse(fixture('expected.json')).bertscore;
  const topics = candidates.map((text, i) =>
    JSON.stringify({
      id: String(i),
      language: 'en',
      references: references[i],
      summaries: [{ system: 'a', text }],
    }),
  );
  const cwd = scratch({ 'set.jsonl': topics.join('\n'), 'base.tsv': fixture('baseline.csv') });
  const model = ['--model', `bertscore=${scratch(filesOf('bert'))}`, '--layer', '1'];
  for (const [flags, expected] of [
    [['--idf', 'set.jsonl'], idf],
    [['--rescale', join(cwd, 'base.tsv')], rescaled],
  ]) {
    const args = ['--dataset', 'set.jsonl', '--metric', 'bertscore', '--per-summary'];
    const { stdout, stderr } = theta(
      ['evaluate', ...args, '--format', 'jsonl', ...model, ...flags],
      { cwd },
    );
    expect(stdout, stderr).not.toBe('');
    const scores = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).score);
    expect(scores, stderr).toEqual(expected.map(([, , f]) => expect.closeTo(f, 4)));
  }
});

describeWith('models', 'real models', () => {
  const references = ['The company will buy the car factory in May and hire two hundred workers.'];
  const candidates = [
    'A firm is to purchase the automobile plant, and will take on staff.',
    'The company picnic in May was rained out.',
  ];

  test.each([MINILM, 'Xenova/all-MiniLM-L6-v2'])(
    "%s gives bert-score's numbers",
    DOWNLOAD,
    async (model) => {
      const [{ precision, recall, f }] = await measure(
        bertscore({ model, layer: 4 }),
        { references },
        candidates,
      );
      // From bert-score 0.3.13, with num_layers=4.
      expect([precision, recall, f]).toEqual(
        [0.702181, 0.646059, 0.672952].map((x) => expect.closeTo(x, 5)),
      );
      const [quantized] = await measure(
        bertscore({ model, layer: 4, precision: 'int8' }),
        { references },
        candidates,
      );
      expect(quantized.f).toBeCloseTo(f, 1);
    },
  );

  test.each([s3Neural, peakNeural])(
    'a paraphrase beats shared words: %o',
    DOWNLOAD,
    async (make) => {
      const [paraphrase, unrelated, copy] = await measure(make(), { references }, [
        ...candidates,
        ...references,
      ]);
      expect(paraphrase.score).toBeGreaterThan(unrelated.score);
      expect(copy.score).toBeGreaterThan(paraphrase.score);
    },
  );

  test(
    'faithfulness-nli accepts a paraphrase, and finds its evidence in a long source',
    DOWNLOAD,
    async () => {
      const filler = Array.from({ length: 400 }, (_, i) => `Ferry ${i} left the harbour on time.`);
      const fact = 'The council approved the new bridge after a long debate.';
      const documents = [[...filler, fact, ...filler].join(' ')];
      const [kept, reversed] = await measure(
        faithfulnessNli({ model: 'cross-encoder/nli-deberta-v3-xsmall' }),
        { documents },
        ['The council agreed to the new bridge.', 'The council rejected the new bridge.'],
      );
      expect(kept.score).toBeGreaterThan(0.5);
      expect(reversed.score).toBeLessThan(0.5);
      expect(reversed.support[0].evidence[0].text).toBe(fact);
    },
  );

  const query = 'How much is a ticket?';
  const passages = [
    'The garden opens at nine.',
    'Admission costs twelve euros.',
    'Dogs must stay outside.',
  ];

  test.each([undefined, MINILM])('relevance needs no shared word: %s', DOWNLOAD, async (model) => {
    const [first, answer, last] = await (await loadRelevance({ model }))(query, passages);
    expect(answer).toBeGreaterThan(Math.max(first, last));
  });

  test('nor does theta compress --neural', DOWNLOAD, () => {
    const args = ['compress', '-', '--query', 'Can I bring my puppy?', '--words', '5', '--neural'];
    expect(theta(args, { input: passages.join('\n\n') }).stdout).toContain(passages[2]);
  });

  test("an export's embeddings are those of the weights", DOWNLOAD, async () => {
    const [own, exported] = await Promise.all(
      [MINILM, 'Xenova/all-MiniLM-L6-v2'].map(async (model) =>
        (await loadEmbed({ model, precision: 'fp32' }))(passages),
      ),
    );
    expect([...own[1]]).toEqual([...exported[1]].map((x) => expect.closeTo(x, 5)));
  });
});
