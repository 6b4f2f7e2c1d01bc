import type { HumanSummaries, InputError, MeasureOptions, Summary, Topic } from '@theta/core';
import type { PrepareOptions } from '@theta/text/light';

/**
 * Which summaries are scored, and how their topics are read. Plain data, so it can be sent to a
 * worker thread.
 */
export interface SelectionOptions
  extends Pick<PrepareOptions, 'language' | 'tokens' | 'sentencePerLine'> {
  /** Default `jackknife`. */
  readonly humanSummaries?: HumanSummaries;
  /** Only these systems' summaries. Default: all. */
  readonly systems?: readonly string[];
  /** Not these systems' summaries. */
  readonly without?: readonly string[];
  /** Only the summaries that have one of these judgments. */
  readonly judged?: readonly string[];
}

/** How scorers are run over many topics. */
export interface RunOptions extends SelectionOptions, Omit<MeasureOptions, 'onProgress'> {
  /**
   * Score what has arrived when the next topic takes longer than this many milliseconds, as a server
   * must. Default: wait until the batches are full.
   */
  readonly maxWait?: number;
  /** Called with the summaries scored so far, and with their total once that is known. */
  readonly onProgress?: (done: number, total?: number) => void;
  /** Receives each bad topic's error, and the rest are scored. Default: the first is thrown. */
  readonly onError?: (error: InputError) => void;
  /** Names a topic's file and line in errors, as `placeOf` of `@theta/datasets` does. */
  readonly placeOf?: (topic: Topic) => string | undefined;
}

/** The topic's summaries that the options ask for. */
export function selectSummaries(
  { summaries = [] }: Topic,
  { humanSummaries, systems, without, judged }: SelectionOptions,
): readonly Summary[] {
  if (humanSummaries !== 'exclude' && !systems && !without && !judged) return summaries;
  return summaries.filter(
    (summary) =>
      !(summary.human && humanSummaries === 'exclude') &&
      (systems?.includes(summary.system) ?? true) &&
      !without?.includes(summary.system) &&
      (judged?.some((name) => judgmentOf(summary, name) !== undefined) ?? true),
  );
}

export function judgmentOf({ judgments = {} }: Summary, name: string): number | undefined {
  return Object.hasOwn(judgments, name) ? judgments[name] : undefined;
}
