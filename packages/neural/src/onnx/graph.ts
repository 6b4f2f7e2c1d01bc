import { DATA_TYPES, type DataType, encode, encodeValue } from './schema.js';

/** The name of a tensor in a graph. */
export type Value = string;

/** An operator's attributes. `epsilon` and `scale` are floats, and all others integers. */
type Attributes = Readonly<Record<string, number | readonly number[]>>;

/** Where a tensor lies in a file. */
export interface StoredTensor {
  readonly type: DataType;
  readonly shape: readonly number[];
  readonly file: string;
  readonly offset: number;
  readonly length: number;
}

const OPERATOR_SETS = [
  { domain: '', version: 17 },
  { domain: 'com.microsoft', version: 1 },
];

/** Writes an ONNX graph, an operator at a time. */
export class Graph {
  readonly #nodes: Uint8Array[] = [];
  readonly #initializers: Uint8Array[] = [];
  readonly #inputs: Uint8Array[] = [];

  input(name: string, type: DataType): Value {
    this.#inputs.push(encodeValue(name, type));
    return name;
  }

  /** Adds an operator with one output. ONNX Runtime's own are named `com.microsoft.NAME`. */
  op(operator: string, input: readonly Value[], attributes: Attributes = {}): Value {
    const output = `node${this.#nodes.length}`;
    const [, domain = '', opType] = /^(?:(.*)\.)?(\w+)$/.exec(operator) ?? [];
    const attribute = Object.entries(attributes).map(([name, value]) => {
      if (typeof value !== 'number') return { name, type: 7, ints: value };
      const isFloat = name === 'epsilon' || name === 'scale';
      return isFloat ? { name, type: 1, f: value } : { name, type: 2, i: value };
    });
    this.#nodes.push(encode('Node', { input, output: [output], opType, domain, attribute }));
    return output;
  }

  cast(value: Value, type: DataType): Value {
    return this.op('Cast', [value], { to: DATA_TYPES[type] });
  }

  constant(type: DataType, data: ArrayBufferView, shape: readonly number[] = []): Value {
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return this.#initializer(type, shape, { rawData });
  }

  float(value: number): Value {
    return this.constant('F32', Float32Array.of(value));
  }

  integers(...values: number[]): Value {
    return this.constant('I64', BigInt64Array.from(values, BigInt), [values.length]);
  }

  /** A tensor that the runtime reads from a file itself. */
  stored({ type, shape, file, offset, length }: StoredTensor): Value {
    const entries = Object.entries({ location: file, offset, length });
    const externalData = entries.map(([key, value]) => ({ key, value: String(value) }));
    return this.#initializer(type, shape, { externalData, dataLocation: 1 });
  }

  /** The model that computes `output`, a tensor of floats. */
  toModel(output: Value): Uint8Array {
    const graph = {
      name: 'theta',
      node: this.#nodes,
      initializer: this.#initializers,
      input: this.#inputs,
      output: [encodeValue(output, 'F32')],
    };
    return encode('Model', { irVersion: 8, opsetImport: OPERATOR_SETS, graph });
  }

  #initializer(type: DataType, dims: readonly number[], data: object): Value {
    const name = `tensor${this.#initializers.length}`;
    this.#initializers.push(encode('Tensor', { name, dims, dataType: DATA_TYPES[type], ...data }));
    return name;
  }
}
