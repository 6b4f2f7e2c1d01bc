import type { Graph, Value } from '../onnx/graph.js';

const INPUT_LEVELS = 127;
/** Without VNNI a processor adds two products in 16 bits, which larger weights would overflow. */
const WEIGHT_LEVELS = 64;
/** How many neighbouring numbers are mixed before rounding, where a row's length allows. */
const BLOCK = 16;

/**
 * x·Wᵀ for each of some weights, in 8-bit integers. Each token and each row of weights has its own
 * scale, so one text never changes another's result. The runtime rounds the weights as it loads.
 *
 * A few numbers of a transformer's vectors are far larger than the rest, and would leave those no
 * precision. So both sides are first multiplied by an orthogonal Hadamard matrix, which spreads
 * them out and keeps the product (as in QuaRot, Ashkboos et al., 2024).
 */
export function quantizedProducts(
  graph: Graph,
  x: Value,
  weights: readonly Value[],
  rowLength: number,
): Value[] {
  const size = Math.min(BLOCK, rowLength & -rowLength);
  const mixer = graph.constant('F32', hadamard(size), [size, size]);
  const scaled = (rows: Value, levels: number): [values: Value, scales: Value] => {
    const blocks = graph.op('Reshape', [rows, graph.integers(-1, size)]);
    const mixed = graph.op('Reshape', [
      graph.op('MatMul', [blocks, mixer]),
      graph.op('Shape', [rows]),
    ]);
    const largest = graph.op('ReduceMax', [graph.op('Abs', [mixed])], { axes: [-1] });
    const nonzero = graph.op('Max', [largest, graph.float(1e-12)]);
    const scales = graph.op('Div', [nonzero, graph.float(levels)]);
    return [graph.op('Div', [mixed, scales]), scales];
  };

  const [one, zeroPoint] = [graph.float(1), graph.constant('U8', Uint8Array.of(128))];
  const [inputs, inputScales] = scaled(x, INPUT_LEVELS);
  const bytes = graph.op('QuantizeLinear', [inputs, one, zeroPoint]);
  return weights.map((weight) => {
    const [values, scales] = scaled(weight, WEIGHT_LEVELS);
    const columns = graph.op('Transpose', [graph.cast(graph.op('Round', [values]), 'I8')]);
    const columnScales = graph.op('Reshape', [scales, graph.integers(-1)]);
    const operands = [bytes, columns, one, columnScales, zeroPoint];
    return graph.op('Mul', [graph.op('com.microsoft.MatMulIntegerToFloat', operands), inputScales]);
  });
}

/** Sylvester's matrix, scaled to be orthogonal. `size` is a power of two. */
function hadamard(size: number): Float32Array {
  const signOf = (bits: number): number => (bits === 0 ? 1 : -signOf(bits & (bits - 1)));
  return Float32Array.from(
    { length: size * size },
    (_, i) => signOf(Math.floor(i / size) & (i % size)) / Math.sqrt(size),
  );
}
