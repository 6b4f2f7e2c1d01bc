import type { Adjustments } from '../adjustments.js';
import type { TopicAnalysis } from '../features/analysis.js';
import type { Name } from '../readability/names.js';

/** What the rules go by. */
export interface RuleInput extends TopicAnalysis {
  readonly names: readonly Name[];
  readonly smallTalk: readonly boolean[];
  /** The summed weight of each sentence's n-grams. */
  readonly worth: Float64Array;
  /** What a word of a good summary earns. */
  readonly density: number;
  /** The summary's length in words. */
  readonly budget: number;
}

/** What each rule gets. It adds to `adjustments`. */
export interface RuleContext extends RuleInput {
  readonly adjustments: Adjustments;
  /** The sentences that answer the query. They are never held to read badly. */
  readonly answers: ReadonlySet<number>;
  /** What a typical sentence of a good summary earns, fading to 0 as all the sources come to fit. */
  readonly unit: number;
  /** Scales the penalties for lesser faults. It is 1, unless most of the sources fit. */
  readonly pressure: number;
}
