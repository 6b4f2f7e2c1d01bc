import type { Progress, SearchResult } from '@theta/core';
import type { Place } from '@theta/text/light';

/** A sentence and where it comes from. */
export interface SourceSentence extends Place {
  /** Without its speaker's name. */
  readonly text: string;
  /** Its document's id, and that document's place in the input. */
  readonly document: string;
  readonly documentIndex: number;
  /** Its place in its document, from 0. */
  readonly index: number;
  /** Offsets into the document's text. */
  readonly start: number;
  readonly end: number;
  /** Its place among all sentences read, as `pinned` and `banned` take it. */
  readonly item: number;
}

/** A sentence of the summary. */
export interface ChosenSentence extends SourceSentence {
  /** What θ would lose without it. */
  readonly contribution: number;
}

/** A sentence judged alone. */
export interface RankedSentence extends SourceSentence {
  /** θ of a summary that is just this sentence. */
  readonly score: number;
  /** From 1; equal scores share a rank. */
  readonly rank: number;
}

/** A summary, and how it was found. */
export interface SummaryResult {
  /** One sentence a line, each after its speaker's name if several people speak. */
  readonly text: string;
  /** θ of the text or, after reranking, the reranker's score. */
  readonly score: number;
  readonly words: number;
  readonly sentencesRead: number;
  readonly signature: string;
  /** In the order of `text`: the sources' own, unless θ knows a better one. */
  readonly sentences: readonly ChosenSentence[];
  readonly language: string;
  /** No summary within the budget scores higher. */
  readonly proved: boolean;
  /** The limit or signal that ended the search before it was done, if one did. */
  readonly stopped?: SearchResult['stopped'];
  readonly evaluations: number;
  /** The search's improvements. */
  readonly trace: readonly Progress[];
  readonly warnings: readonly string[];
  /** Every sentence, in source order, when asked for. */
  readonly ranking?: readonly RankedSentence[];
}
