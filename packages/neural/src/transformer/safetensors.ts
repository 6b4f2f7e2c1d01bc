import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import type { StoredTensor } from '../onnx/graph.js';
import type { DataType } from '../onnx/schema.js';

interface Entry {
  readonly dtype: DataType;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

/** The format's own limit, in bytes. */
const LONGEST_HEADER = 100_000_000;

/** Where each tensor of a safetensors file lies. Only the file's header is read. */
export async function readSafetensors(path: string): Promise<Map<string, StoredTensor>> {
  const handle = await open(path);
  try {
    const { size } = await handle.stat();
    const read = async (position: number, length: number): Promise<Buffer> =>
      (await handle.read(Buffer.alloc(length), 0, length, position)).buffer;
    const headerLength = Number((await read(0, 8)).readBigUInt64LE());
    if (headerLength > Math.min(size, LONGEST_HEADER)) throw new Error('it is not safetensors');
    const { __metadata__, ...entries } = JSON.parse((await read(8, headerLength)).toString());
    const tensors = new Map<string, StoredTensor>();
    for (const [name, { dtype, shape, data_offsets }] of Object.entries<Entry>(entries)) {
      const [offset, end] = data_offsets.map((at) => 8 + headerLength + at);
      if (end > size) throw new Error('it is cut short');
      tensors.set(name, { type: dtype, shape, file: basename(path), offset, length: end - offset });
    }
    return tensors;
  } finally {
    await handle.close();
  }
}
