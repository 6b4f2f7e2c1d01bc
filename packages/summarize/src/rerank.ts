import {
  measureAll,
  type PreparedTopic,
  type Problem,
  type Scorer,
  type SearchResult,
  type Selection,
} from '@theta/core';
import { genetic } from '@theta/optimizers';
import { DEFAULT_POPULATION, type SummarizeOptions } from './options.js';

/** The evaluations of the fast θ that are spent on each member of the population. */
const EVALUATIONS_PER_MEMBER = 100;

/**
 * The summary that `reranker` scores highest among the one that was found and the population of a
 * genetic search from it. If aborted, it is the one that was found.
 */
export async function rerank(
  topic: PreparedTopic,
  { found, problem }: { found: SearchResult; problem: Problem },
  reranker: Scorer,
  options: SummarizeOptions,
  textOf: (selection: Selection) => string,
): Promise<SearchResult> {
  const { seed, signal, timeLimit, cache, timeout, cost, budget = 0 } = options;
  const size = options.population ?? DEFAULT_POPULATION;
  const { population = [] } = found.population
    ? found
    : await genetic(problem, {
        seed,
        signal,
        timeLimit,
        start: found.selection,
        keepPopulation: true,
        populationSize: size,
        evaluations: EVALUATIONS_PER_MEMBER * size,
      });
  const rivals = population
    .map(({ selection }) => selection)
    .filter((selection) => selection.length > 0 && selection.join() !== found.selection.join())
    .filter((selection) => !cost || cost(textOf(selection)) <= budget);
  const selections = [found.selection, ...rivals].slice(0, size);
  const requests = selections.map((selection) => ({ topic, text: textOf(selection) }));
  const measured = await measureAll(reranker, requests, { signal, cache, timeout }).catch(
    (error) => {
      if (!signal?.aborted) throw error;
    },
  );
  if (!measured) return { ...found, proved: false, stopped: 'signal' };
  const best = measured.reduce((top, { score }, i) => (score > measured[top].score ? i : top), 0);
  return { ...found, selection: selections[best], value: measured[best].score, proved: false };
}
