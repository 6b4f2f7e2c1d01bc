import type { Topic } from '@theta/core';
import { print, toJson, warn } from '@theta/kit/terminal';
import type { SummaryResult } from '@theta/summarize';

/** Prints a topic as a line of a data set, with one more summary. */
export async function writeBack(
  topic: Topic,
  system: string,
  {
    text,
    score,
    signature,
    warnings,
  }: Pick<SummaryResult, 'text' | 'warnings'> & Partial<SummaryResult>,
  more: Record<string, unknown>,
): Promise<void> {
  for (const warning of warnings) warn(warning);
  const others = topic.summaries ?? [];
  let name = system;
  for (let n = 2; others.some((summary) => summary.system === name); n++) name = `${system}-${n}`;
  if (name !== system) warn(`There is already a system "${system}", so the new one is "${name}".`);
  await print(
    toJson({ ...topic, summaries: [...others, { system: name, text, score, ...more, signature }] }),
  );
}
