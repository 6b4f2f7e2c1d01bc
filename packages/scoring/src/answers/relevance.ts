import { InputError, type PreparedTopic, type Relevance } from '@theta/core';
import { passagesOf } from './passages.js';

/** The weights of the two log-odds. */
const WEIGHTS = { lexical: 0.5, model: 0.5 };

/** @internal Asks the model about each of the topic's sentences, under its titles. */
export async function askRelevance(
  topic: PreparedTopic,
  relevance: Relevance,
): Promise<ArrayLike<number>> {
  const texts = passagesOf(topic).flatMap(({ start, end, titles }) =>
    topic
      .sentences()
      .slice(start, end)
      .map(({ text }) => [...titles, text].join(': ')),
  );
  const answers = await relevance(topic.query ?? '', texts);
  const isChance = (value: number): boolean => value >= 0 && value <= 1;
  if (answers?.length === texts.length && Array.from(answers).every(isChance)) return answers;
  throw new InputError(`relevance was given ${texts.length} texts, and did not score them.`, {
    cure: 'Return one number from 0 to 1 for each.',
  });
}

/** @internal Combines the chances from words with what `askRelevance` gave. */
export function withRelevance(chances: Float64Array, relevance: ArrayLike<number>): Float64Array {
  return chances.map((chance, item) => {
    const sum = WEIGHTS.lexical * logOdds(chance) + WEIGHTS.model * logOdds(relevance[item]);
    return 1 / (1 + Math.exp(-sum));
  });
}

function logOdds(chance: number): number {
  return Math.log((chance + 1e-9) / (1 - chance + 1e-9));
}
