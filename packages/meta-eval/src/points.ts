import { isScore, type Matrix, shapeOf } from './matrix.js';
import { mergeTies } from './ties.js';

/** The cells that have a value in every matrix, as parallel lists ordered by topic. */
export interface Points {
  readonly systems: number;
  readonly topics: number;
  readonly system: Int32Array;
  readonly topic: Int32Array;
  /** Topic t owns the points from `starts[t]` up to `starts[t + 1]`. */
  readonly starts: Int32Array;
  /** One list for each matrix. */
  readonly values: readonly Float64Array[];
}

/**
 * Gathers the cells that have a value in every matrix. Values within rounding error are made equal.
 */
export function sharedPoints(matrices: readonly Matrix[]): Points {
  const { systems, topics } = shapeOf(matrices);
  const system: number[] = [];
  const topic: number[] = [];
  const starts = new Int32Array(topics + 1);
  for (let column = 0; column < topics; column++) {
    for (let row = 0; row < systems; row++) {
      if (!matrices.every((matrix) => isScore(matrix[row][column], row, column))) continue;
      system.push(row);
      topic.push(column);
    }
    starts[column + 1] = system.length;
  }
  return {
    systems,
    topics,
    system: Int32Array.from(system),
    topic: Int32Array.from(topic),
    starts,
    values: matrices.map((matrix) =>
      mergeTies(new Float64Array(system.map((row, point) => Number(matrix[row][topic[point]])))),
    ),
  };
}

/** Each topic's part of a list that runs parallel to the points. The parts are views. */
export function byTopic({ starts, topics }: Points, list: Float64Array): Float64Array[] {
  return Array.from({ length: topics }, (_, t) => list.subarray(starts[t], starts[t + 1]));
}
