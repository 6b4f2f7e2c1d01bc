import type { Value } from '../onnx/graph.js';
import type { Feed } from '../onnx/session.js';
import type { Architecture } from './architectures.js';
import { type Config, firstPosition } from './config.js';
import type { Layers } from './layers.js';

/** What a model gives: each token's vector after so many layers, or a classifier's logits. */
export type Output = number | 'logits';

/**
 * A transformer encoder (Vaswani et al., 2017; Devlin et al., 2019) as an ONNX model. It has no
 * attention mask, since the texts of a batch are equally long.
 */
export function buildEncoder(
  layers: Layers,
  architecture: Architecture,
  output: Output,
): Uint8Array {
  const { num_attention_heads: heads, hidden_size: size, hidden_act } = layers.config;
  const { attention, feedForward, norms, head, relative } = architecture;
  const depth = output === 'logits' ? layers.config.num_hidden_layers : output;
  const scale = Math.sqrt(heads / size / (relative?.terms ?? 1));
  const biasOf = relative?.build(layers, layers.input('relative_rows', 'I64'));
  const firstToken = (x: Value): Value => layers.op('Gather', [x, layers.integers(0)], { axis: 1 });

  let x = embeddings(layers);
  for (let layer = 0; layer < depth; layer++) {
    const named = (name: string): string => `${architecture.layers}.${layer}.${name}`;
    const addAndNorm = (change: Value, norm: string): Value =>
      layers.norm(layers.op('Add', [x, change]), named(norm));

    const [query, key, value, merge] = attention.map(named);
    const [q, k, v] = layers.linears(x, query, key, value);
    const bias = biasOf ? ['', '', biasOf({ name: query, value: q }, { name: key, value: k })] : [];
    let context = layers.op('com.microsoft.MultiHeadAttention', [q, k, v, ...bias], {
      num_heads: heads,
      scale,
    });
    // A classifier reads only the first token, so the last layer drops the others.
    if (output === 'logits' && layer === depth - 1) [x, context] = [x, context].map(firstToken);
    x = addAndNorm(layers.linears(context, merge)[0], norms[0]);

    const [wide] = layers.linears(x, named(feedForward[0]));
    const [narrow] = layers.linears(layers.activate(wide, hidden_act), named(feedForward[1]));
    x = addAndNorm(narrow, norms[1]);
  }
  if (output !== 'logits') return layers.toModel(x);
  const hidden = layers.activate(layers.linear(x, head[0]), head[1]);
  return layers.toModel(layers.linear(hidden, head[2]));
}

function embeddings(layers: Layers): Value {
  const tables = { word: 'input_ids', token_type: 'token_type_ids', position: 'position_ids' };
  const vectors = Object.entries(tables)
    .filter(([table]) => table === 'word' || layers.has(`embeddings.${table}_embeddings`))
    .map(([table, ids]) =>
      layers.lookUp(`embeddings.${table}_embeddings`, layers.input(ids, 'I64')),
    );
  const sum = vectors.reduce((a, b) => layers.op('Add', [a, b]));
  return layers.norm(sum, 'embeddings.LayerNorm');
}

/** The inputs of `buildEncoder`'s model that depend only on the texts' length. */
export function positionFeeds(
  length: number,
  config: Config,
  { relative }: Architecture,
): Record<string, Feed> {
  const first = firstPosition(config);
  const positions = BigInt64Array.from({ length }, (_, i) => BigInt(first + i));
  const position_ids = { data: positions, shape: [1, length] };
  if (!relative) return { position_ids };
  // Each row of the matrix is a stretch of one list, by falling distance.
  const byDistance = BigInt64Array.from({ length: 2 * length - 1 }, (_, i) =>
    BigInt(relative.rowOf(length - 1 - i, config)),
  );
  const data = new BigInt64Array(length * length);
  for (let query = 0; query < length; query++) {
    data.set(byDistance.subarray(length - 1 - query, 2 * length - 1 - query), query * length);
  }
  return { position_ids, relative_rows: { data, shape: [1, length, length] } };
}
