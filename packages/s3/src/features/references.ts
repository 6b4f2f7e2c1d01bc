import { cosine, type Sentence, type Word } from './word-table.js';

/** Below this cosine two words are unrelated. */
const UNRELATED = 0.2;

/** What the features know of a topic's references. Lists are by stem id. */
export class References {
  /** Each stem's first word. */
  readonly words: Word[] = [];
  /** How many references hold each stem, and how often it occurs in all. */
  readonly holders: number[] = [];
  readonly counts: number[] = [];
  /** The content words of every reference's sentences, as stem ids. */
  readonly sentences: readonly (readonly number[])[];
  readonly length: number;
  readonly stopShare: number;
  readonly #likeness = new Map<Word, { stems: number[]; degrees: number[] }>();

  constructor(readonly texts: readonly (readonly Sentence[])[]) {
    for (const text of texts) {
      const seen = new Set<number>();
      for (const word of text.flat()) {
        const { stem } = word;
        this.words[stem] ??= word;
        this.counts[stem] = (this.counts[stem] ?? 0) + 1;
        this.holders[stem] = (this.holders[stem] ?? 0) + (seen.has(stem) ? 0 : 1);
        seen.add(stem);
      }
    }
    const all = texts.flat(2);
    this.length = all.length;
    this.stopShare = all.filter(({ stop }) => stop).length / (all.length || 1);
    this.sentences = texts
      .flat()
      .map((sentence) => sentence.filter(({ stop }) => !stop).map(({ stem }) => stem));
  }

  /**
   * How well a sentence matches each content stem: 1 for the same stem, less for a similar word.
   */
  heldBy(sentence: Sentence, held: Float64Array): void {
    held.fill(0);
    for (const word of sentence) {
      if (word.stop) continue;
      const { stems, degrees } = this.#likeness.get(word) ?? this.#compare(word);
      for (let i = 0; i < stems.length; i++) {
        if (degrees[i] > held[stems[i]]) held[stems[i]] = degrees[i];
      }
    }
  }

  #compare(word: Word): { stems: number[]; degrees: number[] } {
    const stems: number[] = [];
    const degrees: number[] = [];
    for (const other of this.words) {
      const near = other.stem === word.stem ? 1 : cosine(word, other);
      if (near <= UNRELATED) continue;
      stems.push(other.stem);
      degrees.push((near - UNRELATED) / (1 - UNRELATED));
    }
    const found = { stems, degrees };
    this.#likeness.set(word, found);
    return found;
  }
}
