import { checkNumber, type PreparedTopic } from '@theta/core';
import { mapInSteps, runSync, type Steps } from '../steps.js';
import { onceInSteps, oncePerTopic } from './memo.js';
import { type Terms, tally } from './terms.js';
import { PairVocabulary, Vocabulary } from './vocabulary.js';
import { pack, wordSteps, wordsOf } from './words.js';

/**
 * The n-grams of a topic's stems, built once. They stop at sentence ends. Those made only of stop
 * words are left out; with `keepStopwords`, the i-th n-gram of a sentence starts at its i-th word.
 */
export function ngramsOf(
  topic: PreparedTopic,
  n: number,
  { keepStopwords = false }: { readonly keepStopwords?: boolean } = {},
): Terms {
  return runSync(ngramSteps(topic, n, { keepStopwords }));
}

/** `ngramsOf`, in steps. @internal */
export function ngramSteps(
  topic: PreparedTopic,
  n: number,
  { keepStopwords = false }: { readonly keepStopwords?: boolean } = {},
): Steps<Terms> {
  checkNumber('n', n, { min: 1, max: 10, integer: true });
  return onceInSteps(topic, `${n}-grams ${keepStopwords}`, function* () {
    const words = yield* wordSteps(topic);
    const { stems, stemIds } = stemsOf(topic);
    const grams = new Ngrams(n, stems);
    const lists = yield* mapInSteps(words.sentences, (sentence) => {
      const ids: number[] = [];
      let lastContent = -1;
      for (let end = 0; end < sentence.length; end++) {
        if (keepStopwords || !words.stop[sentence[end]]) lastContent = end;
        const start = end - n + 1;
        if (start >= 0 && lastContent >= start) ids.push(grams.add(sentence, start, stemIds));
      }
      return ids;
    });
    const encode = (sentences: readonly string[]): Int32Array[] => {
      const unseen = new Vocabulary();
      const number = (gram: string[]): number =>
        grams.find(gram) ?? grams.size + unseen.add(gram.join(' '));
      return pack(
        sentences.map((sentence) =>
          windows(words.read(sentence), n)
            .filter((gram) => keepStopwords || gram.some(({ stop }) => !stop))
            .map((gram) => number(gram.map(({ stem }) => stem))),
        ),
      );
    };
    return { ...tally(topic, lists, grams.size), label: (id) => grams.label(id), encode };
  });
}

/** Numbers the topic's stems, once for all n-gram lengths, and maps each word id to its stem id. */
function stemsOf(topic: PreparedTopic): { stems: Vocabulary; stemIds: Int32Array } {
  return oncePerTopic(topic, 'stems', () => {
    const stems = new Vocabulary();
    return { stems, stemIds: new Int32Array(wordsOf(topic).stems.map((stem) => stems.add(stem))) };
  });
}

function windows<Item>(items: readonly Item[], n: number): Item[][] {
  return items.slice(n - 1).map((_, start) => items.slice(start, start + n));
}

/**
 * A trie of stems. Each level numbers (prefix, next stem) pairs; the last level's ids are the
 * n-grams.
 */
class Ngrams {
  readonly #levels: PairVocabulary[];
  /**
   * The position of the stem that level 0 appends: 1, or 0 for unigrams, which pair a stem with
   * itself.
   */
  readonly #from: number;

  constructor(
    n: number,
    private readonly stems: Vocabulary,
  ) {
    this.#from = Math.min(1, n - 1);
    this.#levels = Array.from({ length: n - this.#from }, () => new PairVocabulary());
  }

  get size(): number {
    return this.#levels[this.#levels.length - 1].firsts.length;
  }

  add(sentence: Int32Array, start: number, stemIds: Int32Array): number {
    let id = stemIds[sentence[start]];
    for (let k = 0; k < this.#levels.length; k++) {
      id = this.#levels[k].add(id, stemIds[sentence[start + this.#from + k]]);
    }
    return id;
  }

  find(gram: readonly string[]): number | undefined {
    let id = this.stems.find(gram[0]);
    for (let k = 0; k < this.#levels.length && id !== undefined; k++) {
      id = this.#levels[k].find(id, this.stems.find(gram[this.#from + k]) ?? -1);
    }
    return id;
  }

  label(ngram: number): string {
    const { labels } = this.stems;
    let rest = '';
    let id = ngram;
    for (let k = this.#levels.length - 1; k >= 0; k--) {
      if (this.#from > 0) rest = ` ${labels[this.#levels[k].seconds[id]]}${rest}`;
      id = this.#levels[k].firsts[id];
    }
    return labels[id] + rest;
  }
}
