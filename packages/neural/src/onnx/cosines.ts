import { Graph } from './graph.js';
import { type Session, startSession } from './session.js';

let session: Promise<Session> | undefined;

/**
 * The cosine of each vector of `a` with each of `b`, a row for each of `a`. The vectors lie end to
 * end, `size` numbers each. The runtime multiplies them far faster than a loop in JavaScript.
 */
export async function cosines(
  a: Float32Array,
  b: Float32Array,
  size: number,
): Promise<Float32Array> {
  if (a.length === 0 || b.length === 0) return new Float32Array(0);
  session ??= startSession(cosineGraph(), { threads: 1 });
  return (await session).run({
    a: { data: a, shape: [a.length / size, size] },
    b: { data: b, shape: [b.length / size, size] },
  });
}

function cosineGraph(): Uint8Array {
  const graph = new Graph();
  const units = ['a', 'b'].map((name) => graph.op('LpNormalization', [graph.input(name, 'F32')]));
  return graph.toModel(graph.op('Gemm', units, { transB: 1 }));
}
