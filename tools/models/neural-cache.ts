// Keeps a model's outputs in .cache/neural, so that fitting and measuring need only one pass.

import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Relevance } from '@theta/core';
import { findCheckpoint } from '../../packages/neural/src/model/checkpoint.js';
import { type Model, openModel } from '../../packages/neural/src/model/model.js';
import { byCrossEncoder, RERANKER } from '../../packages/neural/src/relevance.js';
import { root } from '../testing/locations.js';

type Entry = [key: string, [offset: number, bytes: number]];

/** The same model, which computes only what no earlier run has. One process may use it at a time. */
export function withDiskCache(model: Model): Model {
  const folder = join(root, '.cache/neural');
  mkdirSync(folder, { recursive: true });
  const name = Object.values(model.settings).join('-').replaceAll('/', '-');
  const [dataFile, indexFile] = ['bin', 'jsonl'].map((ending) => join(folder, `${name}.${ending}`));
  const lines = existsSync(indexFile) ? readFileSync(indexFile, 'utf8').trim().split('\n') : [];
  const index = new Map(lines.map((line): Entry => JSON.parse(line)));
  const data = openSync(dataFile, 'a+');
  return {
    ...model,
    async run(sequences, signal) {
      const keys = sequences.map(({ ids }) => createHash('sha1').update(ids.join()).digest('hex'));
      const missing = [...keys.keys()].filter((i) => !index.has(keys[i]));
      const wanted = missing.map((i) => sequences[i]);
      const outputs = missing.length > 0 ? await model.run(wanted, signal) : [];
      outputs.forEach((output, i) => {
        const entry: Entry = [keys[missing[i]], [statSync(dataFile).size, output.byteLength]];
        if (index.has(entry[0])) return;
        appendFileSync(data, new Uint8Array(output.buffer));
        appendFileSync(indexFile, `${JSON.stringify(entry)}\n`);
        index.set(...entry);
      });
      return keys.map((key) => {
        const [offset, bytes] = index.get(key) as Entry[1];
        const output = new Float32Array(bytes / 4);
        readSync(data, output, 0, bytes, offset);
        return output;
      });
    },
  };
}

/** The relevance behind `--neural`, with such a cache. */
export async function cachedRelevance(): Promise<Relevance> {
  const checkpoint = await findCheckpoint({ threads: 1 }, RERANKER);
  return byCrossEncoder(withDiskCache(await openModel(checkpoint, 'logits')));
}
