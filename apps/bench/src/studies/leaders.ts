import type { Leader, Mean } from '../results.js';
import { pairedTest } from './common/claims.js';
import { isTrained, labelOf } from './common/scorers.js';
import { meanOf, type Named, present, ranked } from './common/series.js';
import type { Ranking } from './common/study.js';

/** A candidate must have values on this share of the topics of the best-covered candidate. */
const COVERAGE = 0.9;

/**
 * The best in each role on one data set. Candidates are compared on the topics that all studies
 * used.
 */
export function leadersOf(dataset: string, all: readonly Ranking[]): Leader[] {
  const hasValues = ({ candidates }: Ranking): boolean =>
    candidates.some(({ values }) => present(values).length > 0);
  const filled = all.filter(hasValues);
  return [...new Set(filled.map(({ role }) => role))].flatMap((role) => {
    const rankings = filled.filter((ranking) => ranking.role === role);
    const shared = rankings[0].topics.filter((topic) =>
      rankings.every(({ topics }) => topics.includes(topic)),
    );
    const byName = new Map<string, Named>();
    for (const { topics, candidates } of rankings) {
      for (const { name, values } of candidates) {
        byName.set(name, { name, values: shared.map((topic) => values[topics.indexOf(topic)]) });
      }
    }
    const countOf = ({ values }: Named): number => present(values).length;
    const topics = Math.max(...[...byName.values()].map(countOf));
    const complete = [...byName.values()].filter((one) => countOf(one) >= COVERAGE * topics);
    const order = ranked(complete, ({ values }) => values);
    const [best, next] = order.filter(({ name }) => !isTrained(name));
    if (!best) return [];
    const trained = order.find(({ name }) => isTrained(name));
    const leader: Leader = {
      ...{ dataset, role, measure: rankings[0].measure, topics },
      best: toMean(best),
      next: next && toMean(next),
      p: next && pairedTest(shared, best.values, next.values)?.p.t,
      trained: trained && toMean(trained),
    };
    return [leader];
  });
}

function toMean(candidate: Named): Mean {
  return { name: labelOf(candidate), mean: meanOf(candidate.values) ?? 0 };
}
