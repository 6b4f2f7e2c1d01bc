// Each θ against values worked out by hand. Their common laws are in tools/tests.
import { bindScorer, OptionError, type Scorer, type TopicInput } from '@theta/core';
import { prepare } from '@theta/text/light';
import { describe, expect, test } from 'vitest';
import * as θ from '../index.js';
import { logLikelihoodRatio } from './topic-signature.js';

const bind = (scorer: Scorer, topic: string[] | TopicInput) =>
  bindScorer(
    scorer,
    prepare(Array.isArray(topic) ? { documents: topic } : topic, {
      language: Array.isArray(topic) ? 'en' : undefined,
    }),
  );

/** P(rain) = 1/2, P(wind) = P(snow) = 1/4. */
const weather = ['Rain and wind. Rain and snow.'];
const fruit = ['Apples ripen. Apples pears ripen soften. Pears soften.'];

describe('divergences', () => {
  test('kl is in bits, over the shared units unless smoothed', async () => {
    expect((await bind(θ.kl(), weather)).score('Rain, wind and hail.')).toBeCloseTo(-0.5, 12);
    // One more of each, and of hail: P(rain) = 3/8 and P(hail) = 1/8.
    const smoothed = await bind(θ.kl({ smoothing: 1 }), weather);
    expect(smoothed.score('Rain and hail.')).toBeCloseTo(-(Math.log2(4 / 3) + 2) / 2, 12);
  });

  test('js is half a bit for half of the words', async () => {
    expect((await bind(θ.js(), ['Rain and snow.'])).score('Rain and wind.')).toBeCloseTo(-0.5, 12);
  });

  test.each([
    θ.js(),
    θ.kl(),
    θ.kl({ smoothing: 1 }),
    θ.importance(),
    θ.relevance(),
    θ.informativeness(),
    θ.klBackground(),
    θ.jsBackground(),
  ])('$signature is worst for an empty or a disjoint summary', async (scorer) => {
    const { score } = await bind(scorer, weather);
    expect(score('Zebras juggle.')).toBe(score(''));
    for (const text of ['Snow.', 'Snow snow snow, zebras.', weather[0]]) {
      expect(score(text)).toBeGreaterThan(score(''));
    }
  });
});

describe('icsi', () => {
  const cluster = Array.from(
    { length: 7 },
    (_, i) => `Storm closes harbour. Ferries wait. Boat${i} sank.`,
  );

  test('counts each bigram once, by its documents or, in one document, its sentences', async () => {
    expect((await bind(θ.icsi(), cluster.slice(0, 3))).score('Ferries wait.\nFerries wait.')).toBe(
      3,
    );
    expect((await bind(θ.icsi(), [cluster.join(' ')])).score('Ferries wait.')).toBe(7);
  });

  test('doubles the bigrams of first sentences in a cluster', async () => {
    expect((await bind(θ.icsi(), cluster)).evaluate([0, 1])).toBe(2 * 14 + 7);
    expect((await bind(θ.icsi({ firstSentence: 1 }), cluster)).evaluate([0, 1])).toBe(14 + 7);
  });

  test('prunes when told to, and by default only if enough is left', async () => {
    expect((await bind(θ.icsi({ minCount: 3 }), cluster)).score('Boat1 sank.')).toBe(0);
    expect((await bind(θ.icsi(), cluster)).score('Boat1 sank.')).toBe(1);
  });
});

describe('sentence scores', () => {
  test.each([θ.lexrank, θ.textrank])('%o of a path of three is its PageRank', async (rank) => {
    const { evaluate } = await bind(rank({ byLength: false }), fruit);
    // An end gets 0.05 + 0.85 × half of the middle, which gets the rest.
    expect(evaluate([0])).toBeCloseTo(0.475 / 1.85, 8);
    expect(evaluate([0, 1, 2])).toBeCloseTo(1, 12);
  });

  test('are weighed by length unless the budget is in sentences', async () => {
    const plain = (await bind(θ.lexrank({ byLength: false }), fruit)).evaluate([1]);
    expect((await bind(θ.lexrank(), fruit)).evaluate([1])).toBeCloseTo((plain * 4) / (8 / 3), 12);
    const counted = await bind(θ.lexrank(), { documents: fruit, budget: { sentences: 1 } });
    expect(counted.evaluate([1])).toBeCloseTo(plain, 12);
  });

  test('reach other sentences through the nearest source', async () => {
    const { score, evaluate } = await bind(θ.lexrank({ byLength: false }), fruit);
    expect(score('The apple ripened')).toBeCloseTo(evaluate([0]), 12);
    expect(score('Apples.')).toBeCloseTo(evaluate([0]) / Math.SQRT2, 12);
    expect(score('Zebras juggle.')).toBe(0);
  });

  test('random follows its seed', async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((seed) => bind(θ.thetas.random.value({ seed }), fruit)),
    );
    expect(one.evaluate([0])).not.toBe(two.evaluate([0]));
  });
});

describe('word weights', () => {
  test("tfidf takes IDF from a corpus, else the English table, else the topic's sentences", async () => {
    const own = await bind(θ.tfidf({ corpus: ['rain', 'rains', 'sun'] }), weather);
    expect(own.score('Rain.')).toBeCloseTo(2 * Math.log(4 / 2.5), 12);
    const english = await bind(θ.tfidf(), ['People saw the breakwater.']);
    expect(english.score('breakwater')).toBeGreaterThan(5 * english.score('people'));
    const german = await bind(θ.tfidf(), {
      documents: ['Regen und Wind. Regen und Schnee.'],
      language: 'de',
    });
    expect(german.score('Wind')).toBeCloseTo(Math.log(3 / 1.5), 12);
  });

  test('sumbasic, diversity, redundancy and the counts', async () => {
    const both = async (scorer: Scorer) => (await bind(scorer, weather)).evaluate([0, 1]);
    expect(await both(θ.sumbasic())).toBe(1);
    expect(await both(θ.diversity())).toBe(1.5);
    expect(await both(θ.redundancy())).toBe(-1);
    expect(await both(θ.documentFrequency())).toBe(6);
    expect(await both(θ.sentenceCount())).toBe(2);
  });

  test("edmundson's parts", async () => {
    const topic = {
      documents: [{ title: 'Snow', text: 'Rain fell. Maybe hail fell. Snow is important.' }],
    };
    const each = async (scorer: Scorer) => {
      const { evaluate } = await bind(scorer, topic);
      return [0, 1, 2].map((item) => evaluate([item]));
    };
    expect(await each(θ.edmundsonCue())).toEqual([0, -1, 1]);
    expect(await each(θ.edmundsonCue({ bonus: ['rains'], stigma: [] }))).toEqual([1, 0, 0]);
    expect(await each(θ.edmundsonKey())).toEqual(
      [3 / 7, 4 / 7, 2 / 7].map((x) => expect.closeTo(x, 12)),
    );
    expect(await each(θ.edmundsonTitle())).toEqual([0, 0, 1]);
    expect(await each(θ.edmundsonLocation({ byLength: false }))).toEqual([1, 1 / 2, 1 / 3]);
    expect(await each(θ.edmundson({ weights: { key: 0, location: 0, cue: 2 } }))).toEqual([
      0, -2, 3,
    ]);
  });

  test("the log-likelihood ratio is SciPy's G statistic", () => {
    // chi2_contingency([[10, 90], [20, 980]], correction=False, lambda_='log-likelihood')
    expect(logLikelihoodRatio(10, 100, 20, 1000)).toBeCloseTo(14.191540436996059, 9);
    expect(logLikelihoodRatio(20, 1000, 10, 100)).toBe(0);
  });
});

describe('cosines', () => {
  // The middle sentence's cosine with each end is 1/√2, and the centroid points the same way.
  const flat = { byLength: false };

  test('centroid and mmr', async () => {
    const centroid = await bind(θ.centroid({ ...flat, corpus: ['none'] }), fruit);
    expect(centroid.evaluate([0])).toBeCloseTo(Math.SQRT1_2, 12);
    expect(centroid.evaluate([0, 2])).toBeCloseTo(1, 12);
    const mmr = await bind(θ.mmr(flat), fruit);
    expect(mmr.evaluate([0, 1])).toBeCloseTo(0.7 * (1 + Math.SQRT1_2) - 0.3 * Math.SQRT1_2, 12);
  });

  test('submodular saturates, and rewards a cluster by a square root', async () => {
    const twins = ['Apples ripen. Apples ripen. Trains depart.'];
    const { evaluate } = await bind(θ.submodular({ ...flat, saturation: 2, lambda: 1 }), twins);
    expect(evaluate([0])).toBeCloseTo(2 * 1 + Math.sqrt(2 / 3), 12);
    expect(evaluate([0, 1])).toBeCloseTo(2 * (4 / 3) + Math.sqrt(4 / 3), 12);
  });
});

describe('embedding', () => {
  const table = new Map([
    ['rain', [1, 0]],
    ['wind', [0, 1]],
    ['snow', [0, 1]],
    ['drizzle', [2, 0]],
  ]);
  const vectors = (word: string) => table.get(word);
  const embed = (sentences: readonly string[]) =>
    sentences.map((text) => [text.includes('wind') ? 4 : 0]);
  const distance = (a: Float64Array, b: Float64Array) => Math.abs(a[0] - b[0]);

  test('is the cosine of mean word vectors, and worst where it knows no word', async () => {
    const { score } = await bind(θ.embedding({ vectors }), weather);
    expect(score('Drizzle.')).toBeCloseTo(Math.SQRT1_2, 12);
    expect(score('Zebras.')).toBe(-1);
  });

  test("takes the caller's own embedding and distance", async () => {
    const { score } = await bind(θ.embedding({ embed, distance }), weather);
    expect([score('Unwind.'), score(weather[0]), score('')]).toEqual([-2, -0, -3]);
  });

  test('asks an asynchronous model once, for the summaries too', async () => {
    const calls: (readonly string[])[] = [];
    const scorer = θ.embedding({
      distance,
      embed: async (sentences) => {
        calls.push(sentences);
        return embed(sentences);
      },
    });
    const { score } = await bind(scorer, {
      documents: weather,
      summaries: [{ system: 'a', text: 'Unwind.' }],
    });
    expect(score('Unwind.')).toBe(-2);
    expect(calls).toEqual([['Rain and wind.', 'Rain and snow.', 'Unwind.']]);
  });

  test('says what is missing or wrong', async () => {
    expect(() => θ.thetas.embedding.value()).toThrow(/needs word vectors/);
    await expect(bind(θ.embedding({ embed: () => [[1], [Number.NaN]] }), weather)).rejects.toThrow(
      /finite numbers/,
    );
  });
});

test.each([
  () => θ.js({ n: 0 }),
  () => θ.kl({ smoothing: -1 }),
  () => θ.lexrank({ threshold: 2 }),
  () => θ.mmr({ lambda: 1.5 }),
  () => θ.lsa({ dimensions: 0 }),
  () => θ.importance({ beta: Number.NaN }),
  () => θ.tfidf({ corpus: [] }),
  () => θ.weightedSum([]),
])('an option out of range is refused: %#', (make) => {
  expect(make).toThrow(OptionError);
});
