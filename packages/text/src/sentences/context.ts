import type { Language } from '../languages/language.js';

/** What helps to judge a doubtful full stop: the language, and the rest of the document. */
export interface Context {
  readonly language: Language;
  /** Whether the document has this word in lower case, and with no full stop after it. */
  readonly isOrdinaryWord: (word: string) => boolean;
  /** Whether the document has sentences with no space between them, as scraped text does. */
  readonly isGlued: () => boolean;
}

const GLUED = /[a-z]{2}\.["”]?(?:The|It|He|She|They|We|But|In|This|A) [a-z]/;

/** Most documents have no doubtful stop, so each fact is looked up when first needed. */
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
