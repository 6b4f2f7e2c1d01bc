import type { Block, Budget, Relevance } from '@theta/core';
import type { CustomBudget } from '@theta/text/light';

/** A piece of context, such as a retrieved passage or a file. */
export interface Chunk<Metadata = unknown> {
  /** Default: its place, from "1". */
  readonly id?: string | number;
  readonly title?: string;
  readonly text: string;
  /** Handed back as it is. */
  readonly metadata?: Metadata;
  /** The retriever's score, higher for better. It counts only with `retriever: 'score'`. */
  readonly score?: number;
  /** Keep the whole chunk. */
  readonly pinned?: boolean;
  /** The structure of `text`, as `@theta/readers` gives it. Inferred when absent. */
  readonly blocks?: readonly Block[];
}

/** A stretch of a chunk's text, as offsets in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What is left of a chunk. */
export interface KeptChunk<Metadata = unknown> {
  readonly id: string | number;
  /** Its place among the chunks that were given, from 0. */
  readonly index: number;
  readonly title?: string;
  /** The text of its spans, joined by the source's own spaces and line breaks, and by any marks. */
  readonly text: string;
  readonly spans: readonly Span[];
  readonly metadata?: Metadata;
  readonly score?: number;
}

/** The options that chunks and chat histories share. */
export interface CommonOptions {
  /** The most that the result's `text` may cost: a number in the unit of `cost`, or a unit and an amount. */
  readonly budget: number | Budget | CustomBudget;
  /** Counts a text, for instance in a model's tokens. Default: its words. */
  readonly cost?: (text: string) => number;
  /** What the context is for. */
  readonly query?: string;
  /** Stands where text was cut out, such as `[…]`. */
  readonly mark?: string;
  /** A model of meaning, such as a cross-encoder, that is weighed together with the words. */
  readonly relevance?: Relevance;
  /** A BCP 47 code. Detected when absent. */
  readonly language?: string;
}

/** The options of `compress`. */
export interface CompressOptions<Metadata = unknown> extends CommonOptions {
  /** Writes a chunk into the text, with a citation label for instance. Default: title, line break, text. */
  readonly render?: (chunk: KeptChunk<Metadata>) => string;
  /** Stands between chunks. Default: a blank line. */
  readonly separator?: string;
  /** Favour the chunks with a high `score`, or those that come first. Default: neither counts. */
  readonly retriever?: 'score' | 'order';
  /** Never keep only a stretch of a long sentence, even if the likeliest one does not fit. */
  readonly wholeSentences?: boolean;
}

/** Why a result is empty. */
export interface Empty {
  readonly reason: 'no-input' | 'blank' | 'nothing-fits' | 'pinned-over-budget';
  readonly message: string;
}

/** What every result says. */
export interface Outcome {
  /** The text that the budget counts. */
  readonly text: string;
  /** What `text` costs, what all of the input would cost, and the budget, in one unit. */
  readonly cost: number;
  readonly originalCost: number;
  readonly limit: number;
  /** Set when nothing is kept. */
  readonly empty?: Empty;
  readonly warnings: readonly string[];
  /** The settings and version that would reproduce it. */
  readonly signature: string;
}

/** What `compress` gives. */
export interface CompressResult<Metadata = unknown> extends Outcome {
  /** The chunks of which something is kept, in their order. */
  readonly chunks: readonly KeptChunk<Metadata>[];
}
