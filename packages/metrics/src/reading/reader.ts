import {
  getLanguage,
  isPlain,
  type Language,
  limits,
  splitSummary,
  tokenize,
} from '@theta/text/light';
import { checkText } from '../bound.js';
import type { MetricOptions } from '../options.js';
import { cut, cutEachAlone, type Limit, limitOf } from './cut.js';
import { normalizer } from './modes.js';
import { TermTable } from './term-table.js';
import type { Stretches, Text } from './text.js';

/** Cache size limits, so that memory stays flat over any number of texts. */
const CACHE_LIMITS = { settings: 8, words: 200_000, recentTexts: 256, recentCharacters: 1_000_000 };
const NOT_ASCII = /[^\0-\x7f]/;
/** The lookbehind avoids the slow Unicode property test for ASCII characters. */
const FOREIGN_LETTER = /[^\0-\x7f](?<=[\p{L}\p{M}\p{Nd}])/u;

/** The readers in use, by their settings and language. */
export const readers = new Map<string, Map<string, Reader>>();

/** Finds the reader for these options in a language. Metrics that read alike share one. */
export function readersFor(options: MetricOptions): (language: string) => Reader {
  const { compat, stem, removeStopwords, tokens, limitWords, limitBytes } = options;
  const settings = `${compat} ${!stem} ${!removeStopwords} ${tokens} ${limitWords} ${limitBytes}`;
  return (code) => {
    const language = getLanguage(compat ? 'en' : code);
    const byLanguage = readers.get(settings) ?? new Map<string, Reader>();
    const known = byLanguage.get(language.code);
    if (known?.serves(language)) return known;
    if (readers.size >= CACHE_LIMITS.settings) readers.clear();
    const reader = new Reader({ ...options }, language);
    readers.set(settings, byLanguage.set(language.code, reader));
    return reader;
  };
}

/** Turns texts into term ids. Only texts from the same reader can be compared. */
export class Reader {
  readonly #terms: TermTable;
  readonly #limit: Limit | undefined;
  #recent = new Map<string, Text>();
  #recentCharacters = 0;

  constructor(
    private readonly options: MetricOptions,
    readonly language: Language,
  ) {
    const longest = options.compat ? Infinity : limits.tokenLength;
    this.#terms = new TermTable(normalizer(options, language), longest);
    this.#limit = limitOf(options);
  }

  /**
   * Whether it can be reused: false if the language was registered again or it holds too many
   * words.
   */
  serves(language: Language): boolean {
    // A language that nobody registered is a new, empty object each time.
    const blank = (it: Language): boolean => it.stemmer === 'none' && it.stopwords.size === 0;
    const own = this.language;
    const same = own === language || (blank(own) && blank(language));
    return same && this.#terms.size <= CACHE_LIMITS.words;
  }

  /** Set `bySentence` if the sentences will be needed, to avoid reading the text twice. */
  read(given: string, bySentence = false): Text {
    checkText(given);
    const { compat, limitBytes } = this.options;
    const limit = this.#limit;
    const whole = !compat && given.includes('\r') ? given.replaceAll('\r', '\n') : given;
    const text = limit ? cut(whole.split('\n'), limit).join('\n') : whole;
    const isAscii = !NOT_ASCII.test(text);
    const split = (): Stretches =>
      this.#number(splitSummary(text, this.language.code).join('\n'), isAscii);
    let sentences = bySentence && !compat && !text.includes('\n') ? split() : undefined;
    const byLine = sentences ?? this.#number(text, isAscii);
    const { tokens } = byLine;
    const isOneStretch = compat || (sentences && tokens.length > 0);
    const findSentences = (): Stretches => {
      if (compat && limit && limitBytes)
        return this.#number(cutEachAlone(whole.split('\n'), limit).join('\n'));
      return compat || byLine.ends.length > 1 ? byLine : split();
    };
    return {
      tokens,
      ends: isOneStretch ? [tokens.length] : byLine.ends,
      sentences: () => (sentences ??= findSentences()),
      text,
      lostLetters: compat !== undefined && !isAscii && FOREIGN_LETTER.test(text),
    };
  }

  /** As `read`, but a text that another metric has just read is not read again. */
  readCached(text: string): Text {
    let known = this.#recent.get(text);
    if (known) return known;
    known = this.read(text);
    if (
      this.#recent.size >= CACHE_LIMITS.recentTexts ||
      this.#recentCharacters > CACHE_LIMITS.recentCharacters
    ) {
      this.#recent = new Map();
      this.#recentCharacters = 0;
    }
    this.#recent.set(text, known);
    this.#recentCharacters += text.length;
    return known;
  }

  /** Returns a function that reads a selection of these sentences. Each is tokenized only once. */
  extracts(sentences: readonly string[]): (items: readonly number[]) => Text {
    const limit = this.#limit;
    const terms = sentences.map((sentence) => this.whole(sentence).tokens);
    const sizes = sentences.map((sentence) => limit?.sizeOf(sentence) ?? 0);
    return (selection) => {
      const items = selection.toSorted((a, b) => a - b);
      const text = items.map((item) => sentences[item]).join('\n');
      const size = items.reduce((sum, item) => sum + sizes[item], 0);
      // A lone line may be split further, and a long text is cut.
      if (items.length < 2 || (limit && size > limit.most)) return this.read(text);
      const tokens: number[] = [];
      const ends: number[] = [];
      for (const item of items) {
        for (const term of terms[item]) tokens.push(term);
        if (terms[item].length > 0) ends.push(tokens.length);
      }
      const byLine = { tokens, ends };
      const stretches = this.options.compat ? [tokens.length] : ends;
      return { tokens, ends: stretches, sentences: () => byLine, text, lostLetters: false };
    };
  }

  /** Reads one sentence, ignoring the length limit. */
  whole(sentence: string): Stretches {
    return this.#number(sentence.replaceAll('\n', ' '));
  }

  #number(text: string, isAscii = false): Stretches {
    const { compat } = this.options;
    const tokens: number[] = [];
    const ends: number[] = [];
    // Python's `lower()` maps two non-ASCII letters to ASCII: "İ" and the kelvin sign.
    const folds = !isAscii && compat === 'rouge-score' && /[\u0130\u212a]/.test(text);
    if (isAscii || compat || isPlain(text)) {
      this.#terms.scan(folds ? text.toLowerCase() : text, isAscii, tokens, ends);
      return { tokens, ends };
    }
    for (const line of text.split('\n')) {
      const start = tokens.length;
      if (isPlain(line)) this.#terms.scan(line, false, tokens, []);
      else for (const word of tokenize(line, this.options)) this.#terms.add(word, tokens);
      if (tokens.length > start) ends.push(tokens.length);
    }
    return { tokens, ends };
  }
}
