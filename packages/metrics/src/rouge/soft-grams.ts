import type { Vectors } from '@theta/core';
import { tokenize } from '@theta/text/light';
import { directionOf, dot } from '../directions.js';
import type { MetricOptions } from '../options.js';
import type { Reader } from '../reading/reader.js';
import type { Overlap } from './overlap.js';

/** One of a candidate's n-grams, with the references' n-grams that are equal or similar to it. */
export interface SoftGram {
  readonly equal: readonly number[];
  readonly near: readonly { readonly gram: number; readonly similarity: number }[];
}

interface Word {
  readonly id: number;
  readonly term: number;
  readonly direction: Float64Array | undefined;
  /** The references' words that it matches, each with how well. */
  matches?: Map<Word, number>;
}

interface Settings extends MetricOptions {
  readonly n: number;
  readonly vectors: Vectors;
  readonly threshold: number;
}

/** The references' n-grams, for matching by meaning. */
export class SoftGrams {
  readonly #words = new Map<string, Word[]>();
  readonly #referenceWords: readonly Word[];
  readonly #byFirstWord = new Map<Word, { gram: number; words: readonly Word[] }[]>();
  /** For each reference: each n-gram's count, and their sum. */
  readonly #references: { counts: number[]; total: number }[];

  constructor(
    references: readonly (readonly string[])[],
    private readonly reader: Reader,
    private readonly settings: Settings,
  ) {
    const ids = new Map<string, number>();
    const number = (words: readonly Word[]): number => {
      const key = words.map(({ id }) => id).join();
      const gram = ids.get(key) ?? ids.size;
      if (gram < ids.size) return gram;
      ids.set(key, gram);
      const sameStart = this.#byFirstWord.get(words[0]) ?? [];
      sameStart.push({ gram, words });
      this.#byFirstWord.set(words[0], sameStart);
      return gram;
    };
    const lists = references.map((lines) => this.#ngrams(lines).map(number));
    this.#references = lists.map((grams) => {
      const counts = new Array<number>(ids.size).fill(0);
      for (const gram of grams) counts[gram]++;
      return { counts, total: grams.length };
    });
    this.#referenceWords = [...this.#words.values()].flat();
  }

  /** The n-grams of a candidate's lines. */
  find(lines: readonly string[]): SoftGram[] {
    return this.#ngrams(lines).map((own) => {
      const equal: number[] = [];
      const near: { gram: number; similarity: number }[] = [];
      for (const first of this.#matchesOf(own[0]).keys()) {
        for (const { gram, words } of this.#byFirstWord.get(first) ?? []) {
          let similarity = 1;
          own.forEach((word, i) => {
            similarity *= this.#matchesOf(word).get(words[i]) ?? 0;
          });
          if (similarity === 0) continue;
          if (own.every(({ term }, i) => term === words[i].term)) equal.push(gram);
          else near.push({ gram, similarity });
        }
      }
      return { equal, near };
    });
  }

  /** Pairs a candidate's n-grams with each reference's: equal ones first, then the nearest. */
  overlaps(candidate: readonly SoftGram[]): Overlap[] {
    const pairs: { at: number; gram: number; similarity: number }[] = [];
    candidate.forEach(({ near }, at) => {
      for (const { gram, similarity } of near) pairs.push({ at, gram, similarity });
    });
    pairs.sort((a, b) => b.similarity - a.similarity);
    return this.#references.map(({ counts, total }) => {
      const left = counts.slice();
      const paired = new Array<boolean>(candidate.length).fill(false);
      let hits = 0;
      const pair = (at: number, gram: number): void => {
        if (paired[at] || left[gram] === 0) return;
        paired[at] = true;
        left[gram]--;
        hits++;
      };
      candidate.forEach(({ equal }, at) => {
        for (const gram of equal) pair(at, gram);
      });
      for (const { at, gram } of pairs) pair(at, gram);
      return { hits, reference: total, candidate: candidate.length };
    });
  }

  #ngrams(lines: readonly string[]): Word[][] {
    const { n, compat } = this.settings;
    return (compat ? [lines.join(' ')] : lines).flatMap((line) => {
      const words: Word[] = [];
      for (const token of tokenize(line, this.settings)) words.push(...this.#read(token));
      return words.slice(n - 1).map((_, start) => words.slice(start, start + n));
    });
  }

  /** Nothing for a stop word; several where a compatibility mode drops letters. */
  #read(token: string): Word[] {
    let words = this.#words.get(token);
    if (!words) {
      const id = this.#words.size;
      const direction = directionOf(this.settings.vectors, token);
      words = this.reader.whole(token).tokens.map((term) => ({ id, term, direction }));
      this.#words.set(token, words);
    }
    return words;
  }

  #matchesOf(word: Word): Map<Word, number> {
    if (word.matches) return word.matches;
    word.matches = new Map();
    for (const other of this.#referenceWords) {
      const cosine = word.direction && other.direction ? dot(word.direction, other.direction) : 0;
      if (word.term === other.term) word.matches.set(other, 1);
      else if (cosine >= this.settings.threshold) word.matches.set(other, cosine);
    }
    return word.matches;
  }
}
