/** A stretch of a text, with its offsets in UTF-16 code units. */
export interface TextSpan {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A sentence of a summary, checked against the sources. */
export interface SentenceSupport extends TextSpan {
  /** From 0, unsupported, to 1. */
  readonly score: number;
  /** The words that the sources do not support. The offsets are into the whole summary. */
  readonly unsupported: readonly (TextSpan & { readonly reason: string })[];
  /** The closest source sentences, best first. `document` is an index into `topic.documents`. */
  readonly evidence: readonly (TextSpan & { readonly document: number })[];
}
