import type { Block } from '@theta/core';

/** A document as the page holds it. */
export interface Source {
  readonly title?: string;
  readonly text: string;
  readonly blocks?: readonly Block[];
  /** What could not be read of its file. */
  readonly warnings?: readonly string[];
  /** Absent for a text that the user typed or pasted. */
  readonly origin?: 'example' | 'file';
}

/** The ids of the page's text fields. */
export const FIELDS = ['query', 'question', 'candidate', 'background', 'reference'] as const;

/** Everything that the user has written or opened. It never goes into the page's address. */
export interface Work extends Readonly<Record<(typeof FIELDS)[number], string>> {
  readonly documents: readonly Source[];
}

/** A page with one empty document. */
export const EMPTY: Work = {
  documents: [{ text: '' }],
  query: '',
  question: '',
  candidate: '',
  background: '',
  reference: '',
};
