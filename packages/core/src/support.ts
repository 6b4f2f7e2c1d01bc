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
  /** Its words that the sources do not bear out. The offsets are into the whole summary. */
  readonly unsupported: readonly (TextSpan & { readonly reason: string })[];
  /** The nearest source sentences, best first. `document` is a place in `topic.documents`. */
  readonly evidence: readonly (TextSpan & { readonly document: number })[];
}
