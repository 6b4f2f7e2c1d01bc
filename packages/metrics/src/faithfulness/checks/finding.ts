import type { Alignment } from '../alignment.js';
import type { Word } from '../words.js';

/**
 * The kinds of doubt that a check can raise. Each has a weight. What is `absent` is nowhere in the
 * sources; what is `replaced` is there, but another stands in its place; what is `distant` is there
 * in no like context.
 */
export type Doubt =
  | 'absentNumber'
  | 'replacedNumber'
  | 'distantNumber'
  | 'absentName'
  | 'replacedName'
  | 'addedNegation'
  | 'unmatchedNegation'
  | 'droppedNegation'
  | 'opposite'
  | 'qualifier'
  | 'absentWords'
  | 'absentTerm'
  | 'noEvidence'
  | 'swappedRoles'
  | 'novelBigrams'
  | 'newPairs'
  | 'unlinkedPairs'
  | 'brokenCopy'
  | 'splice';

/** A doubt about a sentence. */
export interface Finding {
  readonly doubt: Doubt;
  /** How many times its weight counts. Default 1. */
  readonly amount?: number;
  /** What to show the reader, if it lies in particular words. */
  readonly mark?: Mark;
}

/** Words of a sentence, and what is wrong with them. */
export interface Mark {
  readonly start: number;
  readonly end: number;
  readonly reason: string;
}

export const ABSENT = 'not in the source';

/** The reason that quotes the source's words from `first` to `last`. */
export function says(alignment: Alignment, first: number, last: number = first): string {
  return `the source says "${alignment.quote(first, last)}"`;
}

/** Marks the words from `first` to `last`. */
export function mark(reason: string, first: Word, last: Word = first): Mark {
  return { start: first.start, end: last.end, reason };
}

/** Whether one of these words is a negation, or denies as "fail" and "lack" do. */
export function isNegative(words: readonly Word[]): boolean {
  return words.some(({ kind, role }) => kind === 'negation' || role === 'denial');
}
