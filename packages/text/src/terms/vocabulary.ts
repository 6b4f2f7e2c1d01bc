/** Numbers strings from 0, in the order that they are first seen. @internal */
export class Vocabulary {
  readonly labels: string[] = [];
  readonly #ids = new Map<string, number>();

  /** Returns the string's id, assigning one if the string is new. */
  add(label: string): number {
    let id = this.#ids.get(label);
    if (id === undefined) {
      id = this.labels.push(label) - 1;
      this.#ids.set(label, id);
    }
    return id;
  }

  find(label: string): number | undefined {
    return this.#ids.get(label);
  }
}

/**
 * A hash table that numbers pairs of ids from 0, such as an (n − 1)-gram and the next word.
 * @internal
 */
export class PairVocabulary {
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];
  /** Each slot holds an id plus one, or 0. */
  #slots = new Int32Array(1024);

  add(first: number, second: number): number {
    const slot = this.#slot(first, second);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.seconds.push(second);
    const size = this.firsts.push(first);
    this.#slots[slot] = size;
    if (2 * size > this.#slots.length) this.#grow();
    return size - 1;
  }

  find(first: number, second: number): number | undefined {
    const held = this.#slots[this.#slot(first, second)];
    return held > 0 ? held - 1 : undefined;
  }

  #slot(first: number, second: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
    while (slots[slot] > 0) {
      if (this.firsts[slots[slot] - 1] === first && this.seconds[slots[slot] - 1] === second) break;
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  #grow(): void {
    this.#slots = new Int32Array(4 * this.#slots.length);
    for (let id = 0; id < this.firsts.length; id++) {
      this.#slots[this.#slot(this.firsts[id], this.seconds[id])] = id + 1;
    }
  }
}
