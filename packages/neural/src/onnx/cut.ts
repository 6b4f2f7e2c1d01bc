import { decode, encode, encodeValue } from './schema.js';

/**
 * Cuts an exported encoder after a layer, so that it gives that layer's vectors and computes no
 * more. Layer 0 is the embeddings. Gives nothing if the layer's end is not found.
 */
export function cutAfterLayer(exported: Uint8Array, layer: number): Uint8Array | undefined {
  const model = decode<{ graph: { node: Uint8Array[] } }>('Model', exported);
  // A layer ends with the node that adds the bias of its last normalization.
  const last = layer === 0 ? 'embeddings' : `layer\\.${layer - 1}\\.output`;
  const bias = new RegExp(`(^|\\.)${last}(\\.LayerNorm|_layer_norm)\\.bias$`);
  const { node } = model.graph;
  for (const [i, bytes] of node.entries()) {
    const { input, output } = decode<{ input: string[]; output: string[] }>('Node', bytes);
    if (!input.some((name) => bias.test(name))) continue;
    // Nodes are in topological order, so those up to here are all that it needs.
    const cut = { node: node.slice(0, i + 1), output: [encodeValue(output[0], 'F32')] };
    return encode('Model', { ...model, graph: { ...model.graph, ...cut } });
  }
  return undefined;
}
