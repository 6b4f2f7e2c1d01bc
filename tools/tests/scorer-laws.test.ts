// What every scorer promises. A new one joins `scorers` with a line.
import {
  type BoundScorer,
  bindScorer,
  checked,
  coverageObjective,
  extract,
  linearObjective,
  type Objective,
  type PreparedTopic,
  pairwiseObjective,
  type Scorer,
  startState,
  sumObjective,
} from '@theta/core';
import { metrics } from '@theta/metrics';
import * as scoring from '@theta/scoring';
import { examplePath, loadTopics } from '@theta/testing';
import { prepare } from '@theta/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

/** Vectors for any language, from a word's letters. */
const vectors = (word: string) =>
  word.length < 2
    ? undefined
    : [1, 2, 3, 4].map((k) => Math.sin(k * word.charCodeAt(k % word.length)));
const embed = (sentences: readonly string[]) => sentences.map((text) => vectors(`${text}  `) ?? []);
const distance = (a: Float64Array, b: Float64Array) => Math.hypot(...a.map((x, i) => x - b[i]));
const letters = (sentence: string) => [...sentence.replace(/\P{L}/gu, '')];

/** These read people's annotations of a summary, so they cannot score other text. */
const ANNOTATED = ['pyramid', 'pyramid-original'];

const scorers: Record<string, () => Scorer | Promise<Scorer>> = {
  ...Object.fromEntries(
    [...Object.entries(scoring.thetas), ...Object.entries(metrics)]
      .filter(([name]) => !ANNOTATED.includes(name))
      .map(([name, { value }]) => [name, () => value({ vectors })]),
  ),
  'lexrank with a threshold': () => scoring.lexrank({ threshold: 0.1, byLength: false }),
  'lsa by topics': () => scoring.lsa({ form: 'topics', dimensions: 3 }),
  'centroid by sentences': () => scoring.centroid({ form: 'sentences' }),
  'kl smoothed': () => scoring.kl({ smoothing: 0.5 }),
  'tfidf with a corpus': () => scoring.tfidf({ n: 2, corpus: ['storm at sea', 'a calm sea'] }),
  'importance of letters': () => scoring.importance({ units: letters, alpha: 2, beta: 0.5 }),
  'embedding with a distance': () => scoring.embedding({ embed, distance }),
  'embedding up front': () => scoring.embedding({ embed: async (texts) => embed(texts) }),
  weightedSum: () =>
    scoring.weightedSum([
      { scorer: scoring.icsi() },
      { scorer: scoring.lexrank(), weight: -3 },
      { scorer: scoring.redundancy(), weight: 0.5 },
    ]),
  fromFunction: () => scoring.fromFunction((text) => new Set(text).size),
  fromSummarizer: () => scoring.fromSummarizer(async (topic) => [topic.sentences()[0].text]),
};

const [example] = loadTopics(examplePath);
const topics: PreparedTopic[] = [
  example,
  {
    ...example,
    budget: { sentences: 3 },
    query: 'ferry',
    background: example.documents?.slice(0, 1),
  },
  ...[
    [
      'The river flooded the road. The river flooded the road. Sheep left the road.',
      'It is so. Sheep left the road. The river flooded the road.',
    ],
    ['The lighthouse reopened on Friday.'],
    ['Apples ripen. Trains depart. Choirs sing.', ''],
    ['It is what it is. So it was.'],
    ['The constructor of __proto__ is toString. A constructor has a prototype. * * *'],
    ['Der Sturm schloss den Hafen. Die Fähren bleiben im Hafen. Niemand wurde verletzt.'],
    ['暴风雨关闭了港口。渡轮停在港口。没有人受伤。'],
  ].map((documents) => ({ documents, references: [documents[0]] })),
].map((topic) => prepare(topic));

const FOREIGN = [
  '',
  ' \n...\n',
  'Zebras juggle quinces.',
  'A storm shut the harbour, and the road flooded. Ferries stopped.\nQuinces!',
  '港口 Hafen 🙂',
  'storm '.repeat(300),
];

function expectClose(got: number, expected: number) {
  expect(Math.abs(got - expected)).toBeLessThanOrEqual(1e-9 * Math.max(1, Math.abs(expected)));
}

/** The function that a declared structure describes. */
function rebuilt(objective: Objective, items: number): Objective {
  const { constant, linear, pairwise = [], coverage } = objective.structure?.() ?? {};
  const parts = [linearObjective(linear ?? new Float64Array(items)), pairwiseObjective(pairwise)];
  if (coverage) parts.push(coverageObjective(coverage));
  return sumObjective(
    parts.map((part) => ({ objective: part, weight: 1 })),
    constant,
  );
}

describe.each(Object.keys(scorers))('%s', async (name) => {
  const scorer = await scorers[name]();
  const served = topics.filter(({ language }) => scorer.languages?.includes(language) ?? true);
  const cases = await Promise.all(
    served.map(async (topic) => ({ topic, bound: await bindScorer(scorer, topic) })),
  );

  /** Checks a law on each topic, for lists of distinct sentences in any order. */
  const forAll = (law: (bound: BoundScorer, items: number[], topic: PreparedTopic) => void) => {
    for (const { topic, bound } of cases) {
      const all = [...topic.sentences().keys()];
      const selections = fc.shuffledSubarray(all, { maxLength: Math.min(6, all.length) });
      const property = fc.property(selections, (items) => law(bound, items, topic));
      fc.assert(property, { numRuns: 12, examples: [[[]], [[0]]] });
    }
  };

  test('scores any text with a finite number, the same each time', async () => {
    for (const { topic } of cases) {
      const summaries = FOREIGN.map((text) => ({ system: 'other', text }));
      // An asynchronous embed is asked in advance, about the topic's summaries.
      const [bound, again] = await Promise.all(
        [1, 2].map(async () => bindScorer(await scorers[name](), { ...topic, summaries })),
      );
      for (const text of FOREIGN) {
        expect(bound.score(text)).toSatisfy(Number.isFinite);
        expect(again.score(text)).toBe(bound.score(text));
      }
    }
  });

  test('scores a selection as it scores its text', () => {
    forAll((bound, items, topic) =>
      expectClose(bound.evaluate(items), bound.score(extract(topic, items))),
    );
  });

  test('prices every move as the plain definition does', () => {
    forAll((bound, items) => {
      // A checked state throws where it differs.
      const state = startState(checked(bound));
      for (const [i, item] of items.entries()) {
        state.gain(item);
        if (i > 0) state.swapGain?.(items[i - 1], item);
        state.add(item);
      }
      for (const item of items) {
        state.remove(item);
        state.gain(item);
      }
      expectClose(state.value(), bound.evaluate([]));
    });
  });

  if (cases[0].bound.structure) {
    test('is the function that its structure describes', () => {
      forAll((bound, items, topic) =>
        expectClose(
          rebuilt(bound, topic.sentences().length).evaluate(items),
          bound.evaluate(items),
        ),
      );
    });
  }

  if (cases[0].bound.submodular) {
    test('has gains that never grow', () => {
      forAll((bound, [item, ...others]) => {
        if (item === undefined || !bound.submodular) return;
        const gain = (base: number[]) => bound.evaluate([...base, item]) - bound.evaluate(base);
        expect(gain(others)).toBeLessThanOrEqual(gain(others.slice(1)) + 1e-9);
      });
    });
  }

  test.each([
    ['query', { query: 'ferry services' }],
    ['background', { background: example.documents?.slice(1, 3) }],
  ] as const)('reads a %s if and only if it says so', async (field, extra) => {
    const focused = await bindScorer(scorer, prepare({ ...example, ...extra }));
    const moved = [...topics[0].sentences().keys()].some(
      (item) => focused.evaluate([item]) !== cases[0].bound.evaluate([item]),
    );
    expect(moved).toBe([...scorer.needs, ...(scorer.uses ?? [])].includes(field));
  });

  if (name in scoring.thetas) {
    test('has an incremental state, and serves every language', () => {
      expect(cases).toHaveLength(topics.length);
      for (const { bound } of cases) expect(bound.start).toBeDefined();
    });
  }
});
