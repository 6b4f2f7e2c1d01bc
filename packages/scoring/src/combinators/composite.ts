import { measureAll, type Need, type Scorer } from '@theta/core';

/**
 * What a scorer takes from the scorers that it is made of: their needs, languages and `prefetch`,
 * and a `measureBatch` if any of them has one. `combine` turns their scores into its own.
 */
export function composite(
  parts: readonly Scorer[],
  combine: (scores: number[]) => number,
): Omit<Scorer, 'name' | 'bind'> {
  const union = (field: 'needs' | 'uses'): Need[] => [
    ...new Set(parts.flatMap((part) => part[field] ?? [])),
  ];
  const languages = parts.flatMap(({ languages }) => (languages ? [languages] : []));
  const shared: Omit<Scorer, 'name' | 'bind'> = {
    needs: union('needs'),
    uses: union('uses'),
    languages: languages[0]?.filter((code) => languages.every((list) => list.includes(code))),
    threads: parts.find(({ threads }) => threads)?.threads,
    async prefetch(topic, options) {
      for (const part of parts) await part.prefetch?.(topic, options);
    },
    async dispose() {
      for (const part of parts) await part.dispose?.();
    },
  };
  const batched = parts.filter(({ measureBatch }) => measureBatch);
  if (batched.length === 0) return shared;
  return {
    ...shared,
    batchSize: Math.max(...batched.map(({ batchSize = 32 }) => batchSize)),
    concurrency: Math.min(...batched.map(({ concurrency = 1 }) => concurrency)),
    timeout: batched.reduce((total, { timeout = 600 }) => total + timeout, 0),
    async measureBatch(requests, options) {
      // The caller's signal carries the time limit, so the parts need none of their own.
      const settings = { ...options, timeout: Number.MAX_SAFE_INTEGER };
      const columns = [];
      for (const part of parts) columns.push(await measureAll(part, requests, settings));
      const scores = columns.map((column) => column.map(({ score }) => score));
      return requests.map((_, i) => ({ score: combine(scores.map((column) => column[i])) }));
    },
  };
}
