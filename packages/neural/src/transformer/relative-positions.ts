import type { Value } from '../onnx/graph.js';
import type { Config } from './config.js';
import type { Layers } from './layers.js';

/** A term of the attention scores that depends on how far apart two tokens are. */
export interface RelativePositions {
  /** The row of the model's table for a query token that is `distance` after a key token. */
  rowOf(distance: number, config: Config): number;
  /** The attention scores are divided by the root of this times a head's size. */
  readonly terms: number;
  /** `rows` is the table's row for each pair of tokens. Gives the term of one layer. */
  build(layers: Layers, rows: Value): (query: Projection, key: Projection) => Value;
}

/** The output of a linear layer, with the layer's name. */
interface Projection {
  readonly name: string;
  readonly value: Value;
}

/** Turn [text, token, head, number] into a matrix for each head, with tokens as rows or columns. */
const AS_ROWS = [0, 2, 1, 3];
const AS_COLUMNS = [0, 2, 3, 1];

/** MPNet (Song et al., 2020): a learned bias for each of 32 buckets of distance, as in T5. */
export const bucketBias: RelativePositions = {
  rowOf(distance) {
    const far = Math.abs(distance);
    const bucket = far < 8 ? far : Math.min(15, 8 + Math.floor(2 * Math.log2(far / 8)));
    return distance < 0 ? 16 + bucket : bucket;
  },
  terms: 1,
  build(layers, rows) {
    const byHead = layers.lookUp('encoder.relative_attention_bias', rows);
    const bias = layers.op('Transpose', [byHead], { perm: [0, 3, 1, 2] });
    return () => bias;
  },
};

/** DeBERTa (He et al., 2021): queries and keys each attend to a vector for their distance. */
export const disentangledBias: RelativePositions = {
  rowOf(distance, config) {
    const { position_buckets: buckets = 256, max_relative_positions: given = -1 } = config;
    const longest = given > 0 ? given : (config.max_position_embeddings ?? 512);
    const [exact, far] = [buckets / 2, Math.abs(distance)];
    const beyond = Math.log(far / exact) / Math.log((longest - 1) / exact);
    const bucket = far <= exact ? far : exact + Math.ceil(beyond * (exact - 1));
    return Math.min(2 * buckets - 1, Math.max(0, buckets + Math.sign(distance) * bucket));
  },
  terms: 3,
  build(layers, rows) {
    const { num_attention_heads: heads, hidden_size: size } = layers.config;
    const table = layers.norm(layers.weight('encoder.rel_embeddings.weight'), 'encoder.LayerNorm');
    const scale = layers.float(Math.sqrt(heads / size / 3));
    // A short text uses few rows, so only those from `first` to `last` are multiplied.
    const flat = layers.op('Reshape', [rows, layers.integers(-1)]);
    const [first, last] = ['ReduceMin', 'ReduceMax'].map((reduce) => layers.op(reduce, [flat]));
    const end = layers.op('Add', [last, layers.integers(1)]);
    const splitHeads = (x: Value, perm: number[]): Value =>
      layers.op('Transpose', [layers.op('Reshape', [x, layers.integers(0, 0, heads, -1)])], {
        perm,
      });
    const positions = (projection: string, perm: number[]): Value => {
      const projected = layers.op('Mul', [layers.linear(table, projection), scale]);
      const byHead = splitHeads(layers.op('Unsqueeze', [projected, layers.integers(0)]), perm);
      return layers.op('Slice', [byHead, first, end, layers.integers(perm.indexOf(1))]);
    };
    let index: Value | undefined;
    return (query, key) => {
      const [queries, keys] = [splitHeads(query.value, AS_ROWS), splitHeads(key.value, AS_COLUMNS)];
      if (!index) {
        const outer = layers.op('Shape', [queries], { end: 3 });
        const shape = layers.op('Concat', [outer, layers.integers(1)], { axis: 0 });
        index = layers.op('Expand', [layers.op('Sub', [rows, first]), shape]);
      }
      const ofQueries = layers.op('MatMul', [queries, positions(key.name, AS_COLUMNS)]);
      const ofKeys = layers.op('MatMul', [positions(query.name, AS_ROWS), keys]);
      return layers.op('Add', [
        layers.op('GatherElements', [ofQueries, index], { axis: 3 }),
        layers.op('GatherElements', [ofKeys, index], { axis: 2 }),
      ]);
    };
  },
};
