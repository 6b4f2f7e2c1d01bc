import { type PreparedTopic, type Selection, summaryLine } from '@theta/core';

/** Rewards and penalties as linear and coverage terms, so that they leave a θ solvable by an ILP. */
export class Adjustments {
  /** For each sentence, the first with the same text. Equal texts must score alike. */
  readonly originals: readonly number[];
  readonly linear: Float64Array;
  readonly concepts: number[][];
  readonly weights: number[] = [];
  /** What every word of a summary costs, and every sentence. */
  wordPrice = 0;
  sentencePrice = 0;

  constructor(topic: PreparedTopic) {
    const firsts = new Map<string, number>();
    this.originals = topic.sentences().map((sentence, item) => {
      const line = summaryLine(sentence);
      if (!firsts.has(line)) firsts.set(line, item);
      return firsts.get(line) ?? item;
    });
    this.linear = new Float64Array(this.originals.length);
    this.concepts = this.originals.map(() => []);
  }

  /** The sentences that stand for their copies. */
  distinct(): number[] {
    return this.originals.filter((first, item) => first === item);
  }

  /** A summary that holds any of these sentences earns the weight once. */
  ifAny(items: Selection, weight: number): void {
    for (const item of items) this.concepts[this.originals[item]].push(this.weights.length);
    this.weights.push(weight);
  }

  /** A summary pays if it holds any of `items` and none of `supports`. */
  unlessSupported(items: Selection, supports: Selection, penalty: number): void {
    this.ifAny([...items, ...supports], -penalty);
    this.ifAny(supports, penalty);
  }

  /** A summary that holds both sentences pays: each of the two does, and one is paid back. */
  ifBoth(pair: readonly [number, number], penalty: number): void {
    for (const item of pair) this.linear[item] -= penalty;
    this.ifAny(pair, penalty);
  }
}
