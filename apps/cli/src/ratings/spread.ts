import { extract, measureAll, type PreparedTopic, type Scorer, type Summary } from '@theta/core';
import { randomSummaries, scoredSummaries } from '@theta/learn';

/** The number of extracts to choose from, as in the thesis, and the search's evaluation limit. */
const [POPULATION, EVALUATIONS] = [100, 3000];

/**
 * Up to `count` extracts at even steps of a metric's score, from random ones to the best that a
 * genetic search finds (thesis, Table 4.5). They are named level-1 upwards. A batch metric cannot be
 * searched with, so it chooses among random extracts.
 */
export async function spreadSummaries(
  topic: PreparedTopic,
  metric: Scorer,
  { count, seed }: { readonly count: number; readonly seed?: number },
): Promise<Summary[]> {
  const search = { size: POPULATION, evaluations: EVALUATIONS, seed };
  const selections = metric.measureBatch
    ? await randomSummaries(topic, POPULATION, seed)
    : (await scoredSummaries(topic, [metric], search)).map(({ selection }) => selection);
  const texts = [...new Set(selections.map((one) => extract(topic, one)))].filter(Boolean);
  const scores = await measureAll(
    metric,
    texts.map((text) => ({ topic, text })),
  );
  const rising = texts
    .map((text, i) => ({ text, score: scores[i].score }))
    .sort((a, b) => a.score - b.score);
  return evenInScore(rising, count).map(({ text }, i) => ({ system: `level-${i + 1}`, text }));
}

/** For each of `count` even steps from the least score to the greatest, the nearest unused item. */
function evenInScore<Item extends { readonly score: number }>(
  rising: readonly Item[],
  count: number,
): readonly Item[] {
  if (rising.length <= count) return rising;
  const [low, high] = [rising[0].score, rising[rising.length - 1].score];
  const unused = new Set(rising);
  for (let step = 0; step < count; step++) {
    const distance = ({ score }: Item): number =>
      Math.abs(score - low - ((high - low) * step) / (count - 1));
    unused.delete([...unused].reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  }
  return rising.filter((item) => !unused.has(item));
}
