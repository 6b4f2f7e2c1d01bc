/** Word vectors: a lower-case word's vector, or nothing for an unknown word. */
export interface Vectors {
  (word: string): ArrayLike<number> | undefined;
  /** Identifies the vectors in signatures. */
  readonly id?: string;
  /** Their language, if they are monolingual. */
  readonly language?: string;
  /** The minimum cosine at which two words count as a match. Default 0.8. */
  readonly threshold?: number;
}

/** A model that gives each text a vector, in order. */
export interface Embed {
  (texts: readonly string[]): Promise<readonly ArrayLike<number>[]>;
  /** Identifies the model in signatures. */
  readonly id?: string;
}

/** A model that says how likely each text is to answer a query, from 0 to 1, in order. */
export interface Relevance {
  (query: string, texts: readonly string[]): Promise<ArrayLike<number>>;
  /** Identifies the model in signatures. */
  readonly id?: string;
}
