import { Graph, type StoredTensor, type Value } from '../onnx/graph.js';
import type { Config } from './config.js';
import { quantizedProducts } from './quantize.js';

/** `int8` rounds the weights and inputs of the encoder's matrix products to 8 bits. */
export type Precision = 'fp32' | 'int8';

/** A graph that also knows a checkpoint's weights, and the layers that are made of them. */
export class Layers extends Graph {
  readonly #tensors = new Map<string, StoredTensor>();

  constructor(
    readonly config: Config,
    tensors: ReadonlyMap<string, StoredTensor>,
    private readonly precision: Precision,
  ) {
    super();
    // A checkpoint with a head prefixes the encoder's names, and old ones say gamma and beta.
    for (const [name, tensor] of tensors) {
      const plain = name.replace(/^(\w*bert\w*|mpnet)\./, '');
      this.#tensors.set(plain.replace(/gamma$/, 'weight').replace(/beta$/, 'bias'), tensor);
    }
  }

  has(name: string): boolean {
    return this.#tensors.has(`${name}.weight`);
  }

  /** A weight as floats. The runtime converts it once, as it loads. */
  weight(name: string): Value {
    return this.cast(this.stored(this.#tensor(name)), 'F32');
  }

  /** Rows of a table. The table stays on disk, and in its own type. */
  lookUp(name: string, rows: Value): Value {
    return this.cast(this.op('Gather', [this.stored(this.#tensor(`${name}.weight`)), rows]), 'F32');
  }

  /** A linear layer in full precision. */
  linear(x: Value, name: string): Value {
    const product = this.op('MatMul', [x, this.op('Transpose', [this.weight(`${name}.weight`)])]);
    return this.op('Add', [product, this.weight(`${name}.bias`)]);
  }

  /** Linear layers that read one input, in the chosen precision. */
  linears(x: Value, ...names: string[]): Value[] {
    if (this.precision === 'fp32') return names.map((name) => this.linear(x, name));
    const weights = names.map((name) => this.weight(`${name}.weight`));
    const [, rowLength] = this.#tensor(`${names[0]}.weight`).shape;
    return quantizedProducts(this, x, weights, rowLength).map((product, i) =>
      this.op('Add', [product, this.weight(`${names[i]}.bias`)]),
    );
  }

  norm(x: Value, name: string): Value {
    const inputs = [x, this.weight(`${name}.weight`), this.weight(`${name}.bias`)];
    return this.op('LayerNormalization', inputs, { epsilon: this.config.layer_norm_eps ?? 1e-12 });
  }

  activate(x: Value, activation: string): Value {
    if (activation === 'gelu') return this.op('com.microsoft.Gelu', [x]);
    return this.op(activation === 'tanh' ? 'Tanh' : 'Relu', [x]);
  }

  #tensor(name: string): StoredTensor {
    const tensor = this.#tensors.get(name);
    if (!tensor) throw new Error(`it has no tensor "${name}"`);
    return tensor;
  }
}
