import { Vocabulary } from '@theta/text/light';

/** Maps a word to the term that is compared, such as its stem, or to undefined for a stop word. */
export type Normalize = (word: string) => string | undefined;

const STOP_WORD = -1;
const LINE_FEED = 10;
/** By byte: 1 to 36 for a digit or a letter of either case, else 0. */
const DIGITS = /* @__PURE__ */ Uint8Array.from(
  { length: 256 },
  (_, code) => Number.parseInt(String.fromCharCode(code), 36) + 1 || 0,
);
/** A word of up to this length is packed into two 30-bit integers, at six bits a character. */
const SHORT = 10;
const NOT_ASCII = /[^\0-\x7f]/g;

const encoder = /* @__PURE__ */ new TextEncoder();
const buffer = /* @__PURE__ */ new Uint8Array(2 ** 14);

/** Numbers terms. Each distinct word is stemmed once, and a known one costs no allocation. */
export class TermTable {
  readonly #terms = new Vocabulary();
  readonly #byWord = new Map<string, number>();
  /**
   * A hash table of the short ASCII words. A slot holds a word's two packed integers and its term.
   */
  #slots = new Int32Array(4 * 1024);
  #shortWords = 0;

  /** `scan` cuts a run into words of at most `longest` characters. */
  constructor(
    private readonly normalize: Normalize,
    private readonly longest = Infinity,
  ) {}

  /** How many words it remembers. Every term's id is below this. */
  get size(): number {
    return this.#byWord.size + this.#shortWords;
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

  /** Appends the terms of a text's runs of A–Z, a–z and 0–9, and where its lines end among them. */
  scan(given: string, isAscii: boolean, tokens: number[], ends: number[]): void {
    const text = isAscii ? given : given.replace(NOT_ASCII, ' ');
    const { length } = text;
    // Bytes are faster to scan than a string, which V8 may store as a slice of another.
    const bytes = length < buffer.length ? buffer : new Uint8Array(length + 1);
    encoder.encodeInto(text, bytes);
    bytes[length] = LINE_FEED;
    let lineStart = tokens.length;
    for (let i = 0; i <= length; i++) {
      const start = i;
      let low = 0;
      let high = 0;
      for (let digit = DIGITS[bytes[i]]; digit !== 0; digit = DIGITS[bytes[++i]]) {
        high = (high << 6) | (low >>> 24);
        low = ((low & 0xffffff) << 6) | digit;
      }
      if (i - start > SHORT) this.#addLong(text.slice(start, i).toLowerCase(), tokens);
      else if (i > start) {
        const slot = slotOf(this.#slots, low, high);
        const isKnown = this.#slots[slot] !== 0;
        const term = isKnown ? this.#slots[slot + 2] : this.#learn(text.slice(start, i), low, high);
        if (term !== STOP_WORD) tokens.push(term);
      }
      if (bytes[i] === LINE_FEED && tokens.length > lineStart) {
        lineStart = tokens.length;
        ends.push(lineStart);
      }
    }
  }

  #addLong(run: string, tokens: number[]): void {
    for (let from = 0; from < run.length; from += this.longest) {
      this.add(run.slice(from, from + this.longest), tokens);
    }
  }

  #learn(word: string, low: number, high: number): number {
    if (8 * ++this.#shortWords > this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Int32Array(4 * old.length);
      for (let at = 0; at < old.length; at += 4) {
        if (old[at] !== 0) this.#store(old[at], old[at + 1], old[at + 2]);
      }
    }
    const term = this.#termOf(word.toLowerCase());
    this.#store(low, high, term);
    return term;
  }

  #store(low: number, high: number, term: number): void {
    const slots = this.#slots;
    const slot = slotOf(slots, low, high);
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = term;
  }

  #termOf(word: string): number {
    const term = this.normalize(word);
    return term === undefined ? STOP_WORD : this.#terms.add(term);
  }
}

/** The slot that holds this spelling, or the empty one where it belongs. */
function slotOf(slots: Int32Array, low: number, high: number): number {
  const hash = Math.imul(Math.imul(high, 0x9e3779b1) ^ low, 0x85ebca6b);
  const mask = slots.length - 4;
  let slot = (hash ^ (hash >>> 15)) & mask;
  while ((slots[slot] !== low || slots[slot + 1] !== high) && slots[slot] !== 0)
    slot = (slot + 4) & mask;
  return slot;
}
