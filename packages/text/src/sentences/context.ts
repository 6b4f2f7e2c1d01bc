import type { Language } from '../languages/language.js';

/** The context for an ambiguous full stop: the language, and facts about the whole document. */
export interface Context {
  readonly language: Language;
  /** Whether the document has this word in lower case, and with no full stop after it. */
  readonly isOrdinaryWord: (word: string) => boolean;
  /** Whether the document has sentences with no space between them, as scraped text does. */
  readonly isGlued: () => boolean;
}

const GLUED = /[a-z]{2}\.["”]?(?:The|It|He|She|They|We|But|In|This|A) [a-z]/;

/** Each fact is computed on first use, since most documents have no ambiguous full stop. */
export function contextOf(document: string, language: Language): Context {
  let words: Set<string> | undefined;
  let glued: boolean | undefined;
  return {
    language,
    isOrdinaryWord(word) {
      words ??= new Set(document.slice(0, 200_000).split(/[\s,;:()]+/));
      return words.has(word.toLowerCase());
    },
    isGlued: () => (glued ??= GLUED.test(document)),
  };
}
