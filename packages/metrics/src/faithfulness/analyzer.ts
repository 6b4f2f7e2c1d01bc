import { getLanguage, type Language, tokenize } from '@theta/text/light';
import { DENIALS, englishKey, FRAMING, QUALIFIERS } from './english.js';
import { WORD_LISTS } from './languages.js';

/** What a word is to a check. `function` words claim nothing by themselves. */
export type Kind = 'function' | 'content' | 'negation' | 'number' | 'month' | 'weekday' | 'name';

/** A word apart from its sentence. Words with the same key match. */
export interface Lexeme {
  readonly key: string;
  readonly kind: Kind;
  /** A number's value. */
  readonly value?: number;
  /** What it multiplies a number before it by. */
  readonly scale?: number;
  readonly role?: 'agent' | 'self' | 'denial' | 'qualifier';
}

const SYMBOLS = new Map([
  ['%', 'percent'],
  ['$', 'dollar'],
  ['€', 'euro'],
  ['£', 'pound'],
]);
const MOST_WORDS = 100_000;
const analyzers = new Map<string, Analyzer>();

/** The analyzer of a language, which lasts until that language is registered anew. */
export function analyzerOf(code: string): Analyzer {
  const language = getLanguage(code);
  const known = analyzers.get(code);
  if (known?.language.stopwords === language.stopwords) return known;
  const analyzer = new Analyzer(language);
  analyzers.set(code, analyzer);
  return analyzer;
}

/** Says what a language's words are, and remembers it. */
export class Analyzer {
  /** The names of the months, from January. */
  readonly months: readonly string[];
  readonly decimalMark: string;
  readonly #keyOf: (word: string) => string;
  readonly #listed = new Map<string, Lexeme>();
  readonly #roles = new Map<string, Lexeme['role']>();
  readonly #framing = new Set<string>();
  readonly #byWritten = new Map<string, Lexeme>();

  constructor(readonly language: Language) {
    const { code } = language;
    const isEnglish = code === 'en';
    const locale = [code, 'en'];
    this.#keyOf = isEnglish ? englishKey : language.stem;
    this.decimalMark = (1.5).toLocaleString(locale).includes(',') ? ',' : '.';
    const names = (count: number, format: Intl.DateTimeFormatOptions): string[] => {
      const formatter = new Intl.DateTimeFormat(locale, {
        ...format,
        calendar: 'gregory',
        timeZone: 'UTC',
      });
      const dates = Array.from({ length: count }, (_, i) =>
        count === 12 ? Date.UTC(2024, i, 15) : Date.UTC(2024, 0, i + 1),
      );
      return dates.map((date) => tokenize(formatter.format(date)).join(''));
    };
    this.months = names(12, { month: 'long' });
    for (const name of [...this.months, ...names(7, { weekday: 'long' })]) {
      const date: Lexeme = {
        key: this.#keyOf(name),
        kind: this.months.includes(name) ? 'month' : 'weekday',
      };
      this.#listed.set(name, date);
      if (isEnglish && !/^s[au]/.test(name))
        this.#listed.set(name.slice(0, name === 'september' ? 4 : 3), date);
    }

    const {
      negations = '',
      agent,
      self,
      numbers,
      tens,
      scales = {},
    } = Object.hasOwn(WORD_LISTS, code) ? WORD_LISTS[code] : {};
    for (const word of words(negations)) this.#listed.set(word, { key: '¬', kind: 'negation' });
    const addNumbers = (list = '', valueAt: (place: number) => number): void => {
      for (const [place, forms] of words(list).entries()) {
        for (const form of forms.split(',')) this.#listed.set(form, numberLexeme(valueAt(place)));
      }
    };
    addNumbers(numbers, (place) => place);
    addNumbers(tens, (place) => 10 * (place + 2));
    for (const [word, scale] of Object.entries(scales)) {
      // Alone, an abbreviation such as "m" is no number.
      this.#listed.set(
        word,
        /^[a-z]{1,2}$/.test(word)
          ? { key: word, kind: 'function', scale }
          : { ...numberLexeme(scale), scale },
      );
    }
    const roles = {
      agent,
      self,
      denial: isEnglish ? DENIALS : '',
      qualifier: isEnglish ? QUALIFIERS : '',
    };
    for (const [role, list] of Object.entries(roles)) {
      for (const word of words(list)) this.#roles.set(this.#keyOf(word), role as Lexeme['role']);
    }
    if (isEnglish) for (const word of words(FRAMING)) this.#framing.add(englishKey(word));
  }

  /** What a word, as it is written, is. */
  lookUp(written: string): Lexeme {
    let lexeme = this.#byWritten.get(written);
    if (lexeme) return lexeme;
    if (this.#byWritten.size >= MOST_WORDS) this.#byWritten.clear();
    // A copy, since a slice would keep the whole text that it was cut from in memory.
    const own = ` ${written}`.slice(1);
    lexeme = this.#analyse(own);
    this.#byWritten.set(own, lexeme);
    return lexeme;
  }

  #analyse(written: string): Lexeme {
    const isContraction = /^n ?['’] ?t$/i.test(written);
    const word = isContraction ? "n't" : (SYMBOLS.get(written) ?? tokenize(written).join(''));
    const listed = this.#listed.get(word);
    if (listed) return listed;
    const key = this.#keyOf(word);
    const isAcronym =
      /^\p{Lu}\.?\p{Lu}/u.test(written) && word.length < 4 && /^(us|it|who)$/.test(word);
    const claimsNothing =
      this.language.stopwords.has(word) || this.#framing.has(key) || /^[a-z]$/.test(key);
    return {
      key,
      kind: claimsNothing && !isAcronym ? 'function' : 'content',
      role: this.#roles.get(key),
    };
  }
}

/** Equal numbers have one key, however they are written. */
export function numberLexeme(value: number): Lexeme {
  return {
    key: `#${Number.isInteger(value) ? value : Number(value.toPrecision(12))}`,
    kind: 'number',
    value,
  };
}

function words(list = ''): string[] {
  return list.split(/\s+/).filter(Boolean);
}
