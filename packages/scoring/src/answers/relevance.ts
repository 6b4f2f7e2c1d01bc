import { InputError, type PreparedTopic, type Relevance } from '@theta/core';
import { greatest } from '../numbers.js';
import { passagesOf } from './passages.js';

/** A logistic regression on log-odds, fitted by tools/models/answer-relevance.ts. */
const WEIGHTS = { constant: -0.45, lexical: 0.86, doubt: 2.14, rank: -1.06, behind: 0.11 };

/** The logarithm of a sentence's rank by the model, and how far its log-odds lie below the best. */
type Terms = Record<'rank' | 'behind', number>;

/** @internal For each sentence, the most that the model adds to its log-odds of holding the answer. */
export async function askRelevance(
  topic: PreparedTopic,
  relevance: Relevance,
): Promise<ArrayLike<number>> {
  return (await modelTerms(topic, relevance)).map(
    ({ rank, behind }) => WEIGHTS.rank * rank + WEIGHTS.behind * behind,
  );
}

/** @internal Adds what `askRelevance` gave to the chances from words, as far as those leave doubt. */
export function withRelevance(chances: Float64Array, added: ArrayLike<number>): Float64Array {
  const doubt = doubtOf(chances);
  return chances.map((chance, item) => {
    const own = WEIGHTS.constant + WEIGHTS.lexical * logOdds(chance);
    return 1 / (1 + Math.exp(-own - doubt * (WEIGHTS.doubt + added[item])));
  });
}

/** Asks the model about each of the topic's sentences, under its titles. */
export async function modelTerms(topic: PreparedTopic, relevance: Relevance): Promise<Terms[]> {
  const texts = passagesOf(topic).flatMap(({ start, end, titles }) =>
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
  // Equal values share the mean of their ranks.
  const falling = odds.toSorted((a, b) => b - a);
  const ranks = new Map<number, number>();
  for (const [i, value] of falling.entries()) {
    ranks.set(value, value === falling[i - 1] ? (ranks.get(value) as number) + 0.5 : i + 1);
  }
  return odds.map((value) => ({
    rank: Math.log(ranks.get(value) as number),
    behind: value - falling[0],
  }));
}

/** The chance, by words alone, that the likeliest sentence does not hold the answer. */
export function doubtOf(chances: Float64Array): number {
  return 1 - greatest(chances, 0);
}

export function logOdds(chance: number): number {
  return Math.log((chance + 1e-9) / (1 - chance + 1e-9));
}
