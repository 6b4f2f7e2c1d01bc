import { PairVocabulary, Vocabulary } from '@theta/text/light';

/** What stands for a word in a comparison: its stem, say, or nothing for a stop word. */
export type Normalize = (word: string) => string | undefined;

const STOP_WORD = -1;
/** By byte: 1 to 36 for a figure or a letter of either case, else 0. */
const DIGITS = /* @__PURE__ */ Uint8Array.from(
  { length: 256 },
  (_, code) => Number.parseInt(String.fromCharCode(code), 36) + 1 || 0,
);
/** At six bits a character, two small integers spell a word of up to this length. */
const SPELLED = 10;

/** Numbers terms. Each distinct word is stemmed once, and a known one costs no allocation. */
export class Lexicon {
  readonly #terms = new Vocabulary();
  readonly #byWord = new Map<string, number>();
  readonly #spellings = new PairVocabulary();
  readonly #bySpelling: number[] = [];
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder();
  readonly #bytes = new Uint8Array(2 ** 14);

  /** `scan` cuts a run into words of at most `longest` characters. */
  constructor(
    private readonly normalize: Normalize,
    private readonly longest = Infinity,
  ) {}

  /** How many words it remembers. Every term's id is below this. */
  get size(): number {
    return this.#byWord.size + this.#bySpelling.length;
  }

  /** Appends the term of a folded word. */
  add(word: string, tokens: number[]): void {
    let term = this.#byWord.get(word);
    if (term === undefined) {
      // A copy, since a slice would keep the whole text that it was cut from in memory.
      const own = ` ${word}`.slice(1);
      term = this.#termOf(own);
      this.#byWord.set(own, term);
    }
    if (term !== STOP_WORD) tokens.push(term);
  }

  /** Appends the terms of a line's runs of A–Z, a–z and 0–9. */
  scan(line: string, tokens: number[]): void {
    // Bytes are quicker to walk than a string, whose every character may lie behind a slice.
    const room = 3 * line.length;
    const bytes = room <= this.#bytes.length ? this.#bytes : new Uint8Array(room);
    const end = this.#encoder.encodeInto(line, bytes).written;
    for (let i = 0; i < end; i++) {
      const start = i;
      let low = 0;
      let high = 0;
      for (; i < end; i++) {
        const digit = DIGITS[bytes[i]];
        if (digit === 0) break;
        high = (high << 6) | (low >>> 24);
        low = ((low & 0xffffff) << 6) | digit;
      }
      if (i - start > SPELLED) {
        for (let from = start; from < i; from += this.longest) {
          this.add(this.#word(bytes, from, Math.min(i, from + this.longest)), tokens);
        }
      } else if (i > start) {
        const spelling = this.#spellings.add(low, high);
        if (spelling === this.#bySpelling.length) {
          this.#bySpelling.push(this.#termOf(this.#word(bytes, start, i)));
        }
        const term = this.#bySpelling[spelling];
        if (term !== STOP_WORD) tokens.push(term);
      }
    }
  }

  #word(bytes: Uint8Array, start: number, end: number): string {
    return this.#decoder.decode(bytes.subarray(start, end)).toLowerCase();
  }

  #termOf(word: string): number {
    const term = this.normalize(word);
    return term === undefined ? STOP_WORD : this.#terms.add(term);
  }
}
