import { cosines } from '../onnx/cosines.js';
import type { Model } from './model.js';
import { windows } from './tokenizer.js';

/** A text as a model has read it, special tokens included. */
export interface TokenVectors {
  readonly ids: readonly number[];
  /** A vector for each token, end to end. */
  readonly vectors: Float32Array;
  /** More than one if the text is longer than the model reads at once. */
  readonly windows: number;
}

/** Encodes texts together, each once, and gives a function to look them up. */
export async function encodeTexts(
  model: Model,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<(text: string) => TokenVectors> {
  const { tokenizer } = model;
  const room = tokenizer.room(1);
  const distinct = [...new Set(texts)];
  const parts = distinct.map((text) =>
    windows(tokenizer.encode(text), room).map((ids) => tokenizer.sequence(ids)),
  );
  const outputs = await model.run(parts.flat(), signal);
  const encoded = new Map<string, TokenVectors>();
  let next = 0;
  parts.forEach((sequences, i) => {
    const vectors = concat(sequences.map(() => outputs[next++]));
    const ids = sequences.flatMap((sequence) => sequence.ids);
    encoded.set(distinct[i], { ids, vectors, windows: sequences.length });
  });
  return (text) => encoded.get(text) as TokenVectors;
}

/** Vectors put end to end. */
export function concat(parts: readonly Float32Array[]): Float32Array {
  if (parts.length === 1) return parts[0];
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The mean of a text's vectors, or of those of the token `only`. */
export function meanVector({ ids, vectors }: TokenVectors, only?: number): Float32Array {
  const mean = new Float32Array(vectors.length / ids.length);
  const tokens = [...ids.keys()].filter((token) => only === undefined || ids[token] === only);
  for (const token of tokens) {
    for (let i = 0; i < mean.length; i++) mean[i] += vectors[token * mean.length + i];
  }
  return mean.map((sum) => sum / tokens.length);
}

/** Vectors of `a` compared at once, so that long texts need no huge matrix. */
const ROWS = 1024;

/** For each vector of `a`, its greatest cosine with one of `b`; and the same for `b`. */
export async function bestMatches(
  a: Float32Array,
  b: Float32Array,
  size: number,
): Promise<[ofA: Float32Array, ofB: Float32Array]> {
  const [ofA, ofB] = [a, b].map(({ length }) => new Float32Array(length / size).fill(-1));
  for (let first = 0; first < ofA.length; first += ROWS) {
    const matrix = await cosines(a.subarray(first * size, (first + ROWS) * size), b, size);
    for (let row = first, cell = 0; cell < matrix.length; row++) {
      for (let column = 0; column < ofB.length; column++, cell++) {
        if (matrix[cell] > ofA[row]) ofA[row] = matrix[cell];
        if (matrix[cell] > ofB[column]) ofB[column] = matrix[cell];
      }
    }
  }
  return [ofA, ofB];
}
