import { nearest, type Sources } from './sources.js';
import { englishThesaurus, NO_THESAURUS, type Thesaurus } from './thesaurus.js';
import type { Word } from './words.js';

/** How many passages a sentence is aligned with. */
const PASSAGES = 3;
/** How many words to each side make a word's context. */
const WINDOW = 6;
/** Of a word that the evidence lacks, this many places elsewhere are tried. */
const ELSEWHERE = 30;
/** A run of equal words is followed no further. */
const LONGEST_RUN = 12;
export const NOWHERE = -1;

/** A sentence of a summary, with each of its words placed in the sources. */
export class Alignment {
  readonly thesaurus: Thesaurus;
  /** The nearest passages, best first, and the places of their words. */
  readonly passages: readonly number[];
  readonly evidence: readonly number[];
  /** For each word but function words, its best place in the sources, or `NOWHERE`. */
  readonly places: readonly number[];
  /** For each word, how many words from it on stand in a row in some passage. */
  readonly copied: readonly number[];
  readonly #byKey = new Map<string, number[]>();

  constructor(
    readonly text: string,
    readonly words: readonly Word[],
    readonly sources: Sources,
  ) {
    this.thesaurus = sources.analyzer.language.code === 'en' ? englishThesaurus() : NO_THESAURUS;
    this.passages = nearest(sources, words, PASSAGES);
    const evidence: number[] = [];
    for (const passage of this.passages) {
      for (let { from: place, to } = sources.passages[passage]; place < to; place++) {
        const { key } = sources.words[place];
        if (!this.#byKey.get(key)?.push(place)) this.#byKey.set(key, [place]);
        evidence.push(place);
      }
    }
    this.evidence = evidence;
    this.copied = words.map(({ key }, i) => {
      let longest = 0;
      for (const place of sources.places.get(key) ?? []) {
        longest = Math.max(longest, 1 + this.run(i, place, 1));
        if (longest > Math.min(LONGEST_RUN, words.length - i - 1)) break;
      }
      return longest;
    });
    this.places = words.map(({ key, kind }, i) => {
      if (kind === 'function') return NOWHERE;
      return this.best(
        i,
        this.#byKey.get(key) ?? sources.places.get(key)?.slice(0, ELSEWHERE) ?? [],
      );
    });
  }

  /** Whether it has just the words of one of its nearest passages. */
  isExtract(): boolean {
    return this.passages.some((passage) => {
      const { from, to } = this.sources.passages[passage];
      return (
        to - from === this.words.length &&
        this.words.every(({ key }, i) => key === this.sources.words[from + i].key)
      );
    });
  }

  /** The places of these keys in the nearest passages. */
  inEvidence(keys: readonly string[]): number[] {
    const places: number[] = [];
    for (const key of keys) for (const place of this.#byKey.get(key) ?? []) places.push(place);
    return places;
  }

  /** The place whose context is most like that of word `i`. */
  best(i: number, places: readonly number[]): number {
    if (places.length < 2) return places[0] ?? NOWHERE;
    const fits = places.map((place) => this.fit(i, place));
    return places[fits.indexOf(fits.reduce((a, b) => Math.max(a, b)))];
  }

  /** How many words after word `i` (or before it, if `step` is −1) equal those after `place`. */
  run(i: number, place: number, step: 1 | -1): number {
    const { words, passageOf } = this.sources;
    let length = 0;
    for (
      let j = i + step, p = place + step;
      j >= 0 && j < this.words.length;
      j += step, p += step
    ) {
      if (passageOf[p] !== passageOf[place] || words[p].key !== this.words[j].key) break;
      if (++length === LONGEST_RUN) break;
    }
    return length;
  }

  /**
   * How alike the contexts of word `i` and of a place are: the words that run on to each side count
   * whole, and other near words half. Function words count little.
   */
  fit(i: number, place: number): number {
    return this.side(i, place, -1) + this.side(i, place, 1);
  }

  /** `fit` for the words on one side of word `i`. */
  side(i: number, place: number, step: 1 | -1): number {
    const { words, passages, passageOf } = this.sources;
    const { from, to } = passages[passageOf[place]];
    const [first, last] = [Math.max(from, place - WINDOW), Math.min(to - 1, place + WINDOW)];
    const run = this.run(i, place, step);
    let fit = 0;
    for (let d = 1, j = i + step; d <= WINDOW && j >= 0 && j < this.words.length; d++, j += step) {
      const { key, kind } = this.words[j];
      if (d <= run) fit += kind === 'function' ? 0.4 : 1;
      else if (kind !== 'function') {
        let p = first;
        while (p <= last && (p === place || words[p].key !== key)) p++;
        if (p <= last) fit += 0.5;
      }
    }
    return fit;
  }

  /** The next word after `i` (or before it) that is no function word or negation; else `NOWHERE`. */
  neighbour(i: number, step: 1 | -1): number {
    for (let j = i + step; j >= 0 && j < this.words.length; j += step) {
      if (isTerm(this.words[j])) return j;
    }
    return NOWHERE;
  }

  /** The source's words from `first` to `last`, as they are written. */
  quote(first: number, last = first): string {
    const { words, passages, passageOf } = this.sources;
    return passages[passageOf[first]].text.slice(words[first].start, words[last].end);
  }

  /** The words of a place's passage from `before` places before it to `after` places after it. */
  around(place: number, before: number, after: number): readonly Word[] {
    const { from, to } = this.sources.passages[this.sources.passageOf[place]];
    return this.sources.words.slice(
      Math.max(from, place - before),
      Math.min(to, place + after + 1),
    );
  }
}

/** Whether a word names something: it is no function word and no negation. */
export function isTerm({ kind }: Word): boolean {
  return kind !== 'function' && kind !== 'negation';
}
