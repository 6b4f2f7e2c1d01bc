import type { PreparedTopic } from '@theta/core';
import { getLanguage, isPlain, oncePerTopic, tokenize } from '@theta/text/light';

/** A topic's sentences as numbered words. Unlike `wordsOf`, it stems nothing: few words need it here. */
export interface Tokens {
  readonly sentences: readonly (readonly number[])[];
  /** By word id: the word as `tokenize` gives it, and whether it is a stop word. */
  readonly labels: readonly string[];
  readonly stop: readonly boolean[];
  /** The words of any other text. New ones are added to `labels`. */
  read(text: string): number[];
}

export function tokensOf(topic: PreparedTopic): Tokens {
  return oncePerTopic(topic, 'answer tokens', () => {
    const table = new WordTable(getLanguage(topic.language).stopwords);
    const read = (text: string): number[] => table.read(text);
    const { labels, stop } = table;
    return { sentences: topic.sentences().map(({ text }) => read(text)), labels, stop, read };
  });
}

/** Hashes words where they stand, so that only a new word becomes a string. */
class WordTable {
  readonly labels: string[] = [];
  readonly stop: boolean[] = [];
  readonly #hashes: number[] = [];
  /** Each slot holds an id plus one, or 0. */
  #slots = new Int32Array(2048);

  constructor(private readonly stopwords: ReadonlySet<string>) {}

  read(source: string): number[] {
    const plain = isPlain(source);
    const text = plain ? source.toLowerCase() : tokenize(source).join(' ');
    const ids: number[] = [];
    for (let at = 0, start = 0, hash = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 32;
      if (plain ? (code >= 97 && code <= 122) || (code >= 48 && code <= 57) : code !== 32) {
        hash = (Math.imul(hash, 31) + code) & 0x3fff_ffff;
        continue;
      }
      if (at > start) ids.push(this.#idOf(text, start, at, hash));
      start = at + 1;
      hash = 0;
    }
    return ids;
  }

  #idOf(text: string, start: number, end: number, hash: number): number {
    const mask = this.#slots.length - 1;
    let slot = firstSlot(hash, mask);
    for (; this.#slots[slot] > 0; slot = (slot + 1) & mask) {
      const id = this.#slots[slot] - 1;
      const label = this.labels[id];
      const isAlike = this.#hashes[id] === hash && label.length === end - start;
      if (isAlike && text.startsWith(label, start)) return id;
    }
    const word = text.slice(start, end);
    this.stop.push(this.stopwords.has(word));
    this.#hashes.push(hash);
    this.#slots[slot] = this.labels.push(word);
    if (2 * this.labels.length > mask) this.#grow();
    return this.labels.length - 1;
  }

  #grow(): void {
    this.#slots = new Int32Array(4 * this.#slots.length);
    const mask = this.#slots.length - 1;
    this.#hashes.forEach((hash, id) => {
      let slot = firstSlot(hash, mask);
      while (this.#slots[slot] > 0) slot = (slot + 1) & mask;
      this.#slots[slot] = id + 1;
    });
  }
}

function firstSlot(hash: number, mask: number): number {
  return (Math.imul(hash, 0x9e3779b1) >>> 8) & mask;
}
