import { PairVocabulary } from '@theta/text/light';
import { checkLimit } from './limits.js';

/** An edge joins two character trigrams that start at most this far apart. */
export const WINDOW = 3;
/** How many characters before a trigram's last one its edges can reach. */
const REACH = WINDOW + 2;

/** Each edge's weight by its id, and how many edges there are. */
export interface Graph {
  readonly weights: Float64Array;
  readonly size: number;
}

/** A line with its line break, and those of its edges that do not depend on the line before. */
export interface Line {
  readonly codes: readonly number[];
  readonly edges: readonly number[];
}

/**
 * Builds and compares character trigram graphs as JInsect does. Only graphs from the same instance
 * can be compared.
 */
export class NgramGraphs {
  readonly #bigrams = new PairVocabulary();
  readonly #trigrams = new PairVocabulary();
  readonly #edges = new PairVocabulary();
  #counts = new Int32Array(0);

  /** Reads a line, in NFC. White space counts as it is. */
  line(text: string): Line {
    checkLimit('grams', text.length * WINDOW);
    const plain = `${text.normalize('NFC')}\n`;
    const codes = Array.from(plain, (character) => character.codePointAt(0) ?? 0);
    return { codes, edges: this.#edgesOf(codes, REACH) };
  }

  /**
   * The graph of one text, or of several merged as in JInsect: each edge's weight moves by 1/n
   * towards its weight in the nth text.
   */
  merge(texts: readonly (readonly Line[])[]): Graph {
    const merged = new Map<number, number>();
    for (const [n, lines] of texts.entries()) {
      this.#withCounts(lines, (present, counts) => {
        for (const edge of present) {
          const old = merged.get(edge) ?? counts[edge];
          merged.set(edge, old + (counts[edge] - old) / (n + 1));
        }
      });
    }
    const weights = new Float64Array(this.#edges.firsts.length);
    for (const [edge, weight] of merged) weights[edge] = weight;
    return { weights, size: this.#sizeOf([...merged.keys()]) };
  }

  /** A text's value similarity to each graph: the shared edges' ratios of weights, over the larger size. */
  similarities(lines: readonly Line[], graphs: readonly Graph[]): number[] {
    return this.#withCounts(lines, (present, counts) => {
      const own = this.#sizeOf(present);
      return graphs.map(({ weights, size }) => {
        let sum = 0;
        for (const edge of present) {
          if (edge >= weights.length || weights[edge] === 0) continue;
          const ratio =
            Math.min(weights[edge], counts[edge]) / Math.max(weights[edge], counts[edge]);
          sum += this.#directions(edge) * ratio;
        }
        return sum / Math.max(1, own, size);
      });
    });
  }

  #withCounts<Result>(
    lines: readonly Line[],
    use: (present: number[], counts: Int32Array) => Result,
  ): Result {
    let before: number[] = [];
    const lists = lines.flatMap(({ codes, edges }) => {
      const opening = this.#edgesOf([...before, ...codes.slice(0, REACH)], before.length);
      before = [...before, ...codes.slice(-REACH)].slice(-REACH);
      return [opening, edges];
    });
    const { length } = this.#edges.firsts;
    if (this.#counts.length < length) this.#counts = new Int32Array(2 * length);
    const counts = this.#counts;
    const present: number[] = [];
    for (const edges of lists)
      for (const edge of edges) if (counts[edge]++ === 0) present.push(edge);
    const result = use(present, counts);
    for (const edge of present) counts[edge] = 0;
    return result;
  }

  /** The edges whose later trigram ends at `from` or after it, once for each time that they occur. */
  #edgesOf(codes: readonly number[], from: number): number[] {
    const trigrams: number[] = [];
    const edges: number[] = [];
    for (let i = 0; i + 2 < codes.length; i++) {
      const own = this.#trigrams.add(this.#bigrams.add(codes[i], codes[i + 1]), codes[i + 2]);
      for (let j = Math.max(0, i - WINDOW); j < i && i + 2 >= from; j++) {
        edges.push(this.#edges.add(Math.min(own, trigrams[j]), Math.max(own, trigrams[j])));
      }
      trigrams.push(own);
    }
    return edges;
  }

  /** JInsect stores an edge in both directions, except for a self-loop. */
  #directions(edge: number): number {
    return this.#edges.firsts[edge] === this.#edges.seconds[edge] ? 1 : 2;
  }

  #sizeOf(edges: readonly number[]): number {
    return edges.reduce((size, edge) => size + this.#directions(edge), 0);
  }
}
