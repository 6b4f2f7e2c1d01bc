import { InputError, type PreparedTopic, type Relevance } from '@theta/core';
import { passagesOf } from './passages.js';

/** A logistic regression on log-odds, fitted by tools/models/answer-relevance.ts. */
const WEIGHTS = { constant: 0.56, lexical: 0.77, rank: -0.69, behind: 0.02, passageBehind: 0.04 };

/**
 * The logarithm of a sentence's rank by the model, and how far its log-odds and those of its
 * passage's best sentence lie below the topic's best.
 */
type Terms = Record<'rank' | 'behind' | 'passageBehind', number>;

/** @internal For each sentence, what the model adds to the log-odds that it holds the answer. */
export async function askRelevance(
  topic: PreparedTopic,
  relevance: Relevance,
): Promise<ArrayLike<number>> {
  return (await modelTerms(topic, relevance)).map(
    ({ rank, behind, passageBehind }) =>
      WEIGHTS.rank * rank + WEIGHTS.behind * behind + WEIGHTS.passageBehind * passageBehind,
  );
}

/** @internal Combines the chances from words with what `askRelevance` gave. */
export function withRelevance(chances: Float64Array, added: ArrayLike<number>): Float64Array {
  return chances.map((chance, item) => {
    const sum = WEIGHTS.constant + WEIGHTS.lexical * logOdds(chance) + added[item];
    return 1 / (1 + Math.exp(-sum));
  });
}

/** Asks the model about each of the topic's sentences, under its titles. */
export async function modelTerms(topic: PreparedTopic, relevance: Relevance): Promise<Terms[]> {
  const passages = passagesOf(topic);
  const texts = passages.flatMap(({ start, end, titles }) =>
    topic
      .sentences()
      .slice(start, end)
      .map(({ text }) => [...titles, text].join(': ')),
  );
  const answers = await relevance(topic.query ?? '', texts);
  const isChance = (value: number): boolean => value >= 0 && value <= 1;
  if (answers?.length !== texts.length || !Array.from(answers).every(isChance)) {
    throw new InputError(`relevance was given ${texts.length} texts, and did not score them.`, {
      cure: 'Return one number from 0 to 1 for each.',
    });
  }
  const odds = Array.from(answers, logOdds);
  const best = greatest(odds);
  // Equal values share the mean of their ranks.
  const falling = odds.toSorted((a, b) => b - a);
  const ranks = new Map<number, number>();
  for (const [i, value] of falling.entries()) {
    ranks.set(value, value === falling[i - 1] ? (ranks.get(value) as number) + 0.5 : i + 1);
  }
  return passages.flatMap(({ start, end }) => {
    const own = odds.slice(start, end);
    const passageBehind = greatest(own) - best;
    return own.map((value) => ({
      rank: Math.log(ranks.get(value) as number),
      behind: value - best,
      passageBehind,
    }));
  });
}

export function logOdds(chance: number): number {
  return Math.log((chance + 1e-9) / (1 - chance + 1e-9));
}

function greatest(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b), -Infinity);
}
