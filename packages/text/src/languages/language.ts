/** The definition of a language. Only the code is required. */
export interface LanguageDefinition {
  /** A BCP 47 language subtag, such as `sv`. */
  readonly code: string;
  /** Takes a folded token. */
  readonly stem?: (word: string) => string;
  /** Names the stemmer in signatures. */
  readonly stemmer?: string;
  /** Function words. They are also used to detect the language. */
  readonly stopwords?: readonly string[];
  /** Abbreviations that may end a sentence, without their last full stop: `etc`. */
  readonly abbreviations?: readonly string[];
  /** Abbreviations that lead into the next word: `dr`, `e.g`. */
  readonly titles?: readonly string[];
  /** A number with a full stop is an ordinal, as in the German "3. Mai". */
  readonly ordinals?: boolean;
}

/** A language ready for use. Its word lists are folded as tokens are. */
export interface Language {
  readonly code: string;
  readonly stem: (word: string) => string;
  /** `none` when `stem` changes nothing. */
  readonly stemmer: string;
  readonly stopwords: ReadonlySet<string>;
  readonly abbreviations: ReadonlySet<string>;
  readonly titles: ReadonlySet<string>;
  readonly ordinals: boolean;
}

/** Splits a word list at white space. */
export function list(words: string): string[] {
  return words.trim().split(/\s+/);
}
