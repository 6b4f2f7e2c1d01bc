import { resolveScorer, scorerOptions } from '@theta/kit/scorers';
import { note } from '@theta/kit/terminal';
import { openDataset } from '../dataset.js';
import { mapTopics } from '../jobs/map-topics.js';
import type { UpperBoundJobFlags } from '../jobs/upper-bound.js';
import type { DatasetFlags } from '../options.js';
import { warnOfLanguages, warnOfUnreadFlags, warnOfUnusedFlags } from '../unread-flags.js';
import { writeBack } from '../write-back.js';

interface Flags extends UpperBoundJobFlags, DatasetFlags {
  readonly dataset: string;
  readonly system: string;
}

export async function upperBound(given: Flags): Promise<void> {
  const metric = given.metric.replaceAll(',', '+');
  const { measureBatch, threads } = await resolveScorer(metric, given);
  const flags = { ...given, metric, threads: measureBatch || threads ? 1 : given.threads };
  if (!measureBatch)
    warnOfUnusedFlags(
      flags,
      ['theta', 'population', 'cache'],
      `${metric}, which is searched directly`,
    );
  const options = await scorerOptions([flags.metric], flags);
  await warnOfUnreadFlags([flags.metric], flags, options);
  await warnOfLanguages([flags.metric], flags.language ? [flags.language] : [], flags, options);
  // The compatibility modes also count n-grams across sentence ends, which the ILP does not see.
  const exact = flags.compat && flags.metric !== 'rouge-1' ? 'exact within sentences' : 'exact';
  let [topics, proofs, sum] = [0, 0, 0];
  for await (const { topic, result } of mapTopics(
    openDataset(flags.dataset, flags),
    'upper-bound',
    flags,
    { logEvery: 10_000 },
  )) {
    const { proved, score, sentences } = result;
    await writeBack(topic, flags.system, result, {
      ...{ proved, bound: proved ? exact : 'approximate' },
      indices: sentences.map(({ item }) => item),
      sentences: sentences.map(({ document, index, start, end }) => ({
        document,
        index,
        start,
        end,
      })),
    });
    [topics, proofs, sum] = [topics + 1, proofs + Number(proved), sum + score];
  }
  if (topics === 0) return;
  const kinds = [
    proofs > 0 && `${proofs} ${exact}`,
    proofs < topics && `${topics - proofs} approximate`,
  ];
  note(
    `Mean ${flags.metric} bound: ${(sum / topics).toFixed(4)} (${kinds.filter(Boolean).join(', ')}).`,
  );
}
