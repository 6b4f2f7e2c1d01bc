import {
  type Budget,
  checkNumber,
  OptionError,
  type PreparedTopic,
  type Problem,
  type Selection,
} from '@theta/core';
import { runSync, type Steps } from '../steps.js';
import { type Costs, type CustomBudget, costsOf } from './budget.js';
import { findFaults } from './fragments.js';
import { nothingFits } from './nothing-fits.js';
import { queryMatcher } from './query.js';
import { distinctSentences } from './repeats.js';

/** Which summaries of a topic are allowed. */
export interface ConstraintOptions {
  /** Default: the topic's, else 100 words. */
  readonly budget?: Budget | CustomBudget;
  /** Indices into `topic.sentences()` of the sentences that must be selected, and must not. */
  readonly pinned?: Selection;
  readonly banned?: Selection;
  /** Make bylines and other fragments candidates too. Default: only when nothing else fits. */
  readonly fragments?: boolean;
  /** Shorter sentences are fragments. Default: a third of the median sentence, at most 7. */
  readonly minWords?: number;
}

/** A search problem without its objective. */
export type Constraints = Required<Omit<Problem, 'objective' | 'fill'>>;

/**
 * A topic's search problem without the objective: each sentence's cost, the budget, and the
 * sentences that are not candidates. Only one copy of a repeated sentence is a candidate.
 */
export function constraintsOf(
  topic: PreparedTopic,
  options: ConstraintOptions = {},
): Required<Omit<Problem, 'objective' | 'fill'>> {
  return runSync(constraintSteps(topic, options));
}

/** `constraintsOf`, in steps. @internal */
export function* constraintSteps(
  topic: PreparedTopic,
  options: ConstraintOptions = {},
): Steps<Constraints> {
  const { pinned = [], banned = [], minWords } = options;
  const given = options.budget ?? topic.budget ?? { words: 100 };
  const priced = yield* costsOf(topic, given);
  const { costs, unit } = priced;
  if (minWords !== undefined) checkNumber('minWords', minWords, { min: 0, integer: true });
  checkItems(pinned, banned, costs.length);

  const distinct = yield* distinctSentences(topic, pinned, banned);
  if ('ratio' in given && given.ratio === 1 && distinct.length > 0)
    return { costs, budget: priced.limit, pinned, banned };
  const whole = options.fragments
    ? distinct
    : yield* withoutFragments(topic, distinct, priced, minWords);
  const budget =
    unit === 'ratio' ? roomForOne(priced, whole.length > 0 ? whole : distinct) : priced.limit;
  const fits = (item: number): boolean => costs[item] <= budget;
  const enough = whole.filter(fits).length >= (unit === 'sentences' ? budget : 1);
  if (!distinct.some(fits) && pinned.length === 0) throw nothingFits(topic, priced, distinct);

  const candidates = new Set([
    ...(enough || pinned.length > 0 ? whole : topUp(distinct, whole, priced)),
    ...pinned,
  ]);
  return {
    costs,
    budget,
    pinned,
    banned: [...costs.keys()].filter((item) => !candidates.has(item)),
  };
}

function checkItems(pinned: Selection, banned: Selection, count: number): void {
  for (const item of [...pinned, ...banned]) {
    checkNumber('A pinned or banned sentence', item, { min: 0, max: count - 1, integer: true });
  }
  const refused = new Set(banned);
  const clash = pinned.find((item) => refused.has(item));
  if (clash !== undefined) throw new OptionError(`Sentence ${clash} is both pinned and banned.`);
}

/**
 * The items that read well alone or match the query. If all of those fit, the remaining budget
 * admits pairs of half quotations, and then short sentences.
 */
function* withoutFragments(
  topic: PreparedTopic,
  items: Selection,
  { costs, limit }: Costs,
  minWords?: number,
): Steps<Selection> {
  const faults = yield* findFaults(topic, minWords);
  const matches = yield* queryMatcher(topic);
  const kept = items.filter((item) => !faults[item] || matches(item));
  let room = kept.reduce((left, item) => left - costs[item], limit);
  if (room <= 0) return kept;
  const having = (fault: string): number[] =>
    items.filter((item) => faults[item] === fault && !matches(item));
  const halves = having('half a quotation');
  const groups = halves.flatMap((item, i) => (i % 2 === 1 ? [[halves[i - 1], item]] : []));
  if (minWords === undefined)
    groups.push(having('short').filter((item) => !topic.sentences()[item].speaker));
  for (const group of groups) {
    room = group.reduce((left, item) => left - costs[item], room);
    if (room >= 0) for (const item of group) kept.push(item);
  }
  return kept;
}

/** Adds the fragments: all of them, or just enough to reach a count of sentences. */
function topUp(all: Selection, whole: Selection, { unit, limit }: Costs): Selection {
  if (unit !== 'sentences' || whole.length === 0) return all;
  const taken = new Set(whole);
  return [...whole, ...all.filter((item) => !taken.has(item)).slice(0, limit - whole.length)];
}

/** The budget of a ratio, raised if necessary so that one of the shorter sentences fits. */
function roomForOne({ costs, limit }: Costs, items: Selection): number {
  const lengths = Int32Array.from(items, (item) => costs[item]).sort();
  if (lengths.length === 0 || lengths[0] <= limit) return limit;
  return Math.min(lengths[lengths.length >> 1], 2 * lengths[0] - 1);
}
