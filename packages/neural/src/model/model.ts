import type { Settings } from '@theta/core';
import { LRUCache } from 'lru-cache';
import type { Output } from '../transformer/encoder.js';
import type { Checkpoint } from './checkpoint.js';
import { loadNetwork, type Network } from './network.js';
import type { Sequence, Tokenizer } from './tokenizer.js';

/** A model on disk. Its weights are loaded when it first runs. */
export interface Model {
  readonly tokenizer: Tokenizer;
  /** The length of a token's vector. */
  readonly size: number;
  /** Model, revision, precision and layer, for signatures. */
  readonly settings: Settings;
  /** For each sequence, its tokens' vectors end to end, or its logits. Do not change them. */
  run(sequences: readonly Sequence[], signal?: AbortSignal): Promise<Float32Array[]>;
  /** Frees the weights once nothing else uses them. Running it again loads them again. */
  dispose(): Promise<void>;
}

/** Loaded weights, with their latest outputs, so that a reference is encoded once. */
interface Loaded {
  readonly network: Promise<Network>;
  readonly outputs: LRUCache<string, Float32Array>;
  readonly users: Set<Model>;
}

const CACHE_BYTES = 2 ** 27;
const loaded = new Map<string, Loaded>();

/** Fetches a model's files. Models of the same weights and settings share one copy in memory. */
export async function openModel(checkpoint: Checkpoint, output: Output): Promise<Model> {
  const { weights, tokenizer, settings } = await checkpoint.fetch();
  const key = JSON.stringify([weights, settings, output, checkpoint.threads]);
  const model: Model = {
    tokenizer,
    size: checkpoint.config.hidden_size,
    settings: {
      ...settings,
      layer: output === 'logits' ? checkpoint.config.num_hidden_layers : output,
    },
    run(sequences, signal) {
      const shared = loaded.get(key) ?? load(key, loadNetwork(checkpoint, weights, output));
      shared.users.add(model);
      return runByLength(shared, sequences, signal);
    },
    async dispose() {
      const shared = loaded.get(key);
      if (!shared?.users.delete(model) || shared.users.size > 0) return;
      loaded.delete(key);
      await (await shared.network).release();
    },
  };
  return model;
}

function load(key: string, network: Promise<Network>): Loaded {
  const outputs = new LRUCache<string, Float32Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (output, text) => output.byteLength + text.length + 200,
  });
  const shared = { network, outputs, users: new Set<Model>() };
  loaded.set(key, shared);
  network.catch(() => loaded.delete(key));
  return shared;
}

/**
 * A batch holds sequences of exactly one length. So no work goes to padding, and a text's output
 * does not depend on the texts beside it.
 */
async function runByLength(
  shared: Loaded,
  sequences: readonly Sequence[],
  signal?: AbortSignal,
): Promise<Float32Array[]> {
  const network = await shared.network;
  const keys = sequences.map(({ ids }) => ids.join());
  const outputs = new Map(keys.map((key) => [key, shared.outputs.get(key)]));
  const byLength = new Map<number, Map<string, Sequence>>();
  sequences.forEach((sequence, i) => {
    if (outputs.get(keys[i])) return;
    const { length } = sequence.ids;
    byLength.set(length, (byLength.get(length) ?? new Map()).set(keys[i], sequence));
  });
  for (const [length, group] of byLength) {
    const waiting = [...group];
    while (waiting.length > 0) {
      signal?.throwIfAborted();
      const batch = waiting.splice(0, Math.max(1, Math.floor(network.batchTokens / length)));
      const data = await network.run(batch.map(([, sequence]) => sequence));
      const each = data.length / batch.length;
      batch.forEach(([key], i) => {
        const output = data.slice(i * each, (i + 1) * each);
        outputs.set(key, output);
        shared.outputs.set(key, output);
      });
    }
  }
  return keys.map((key) => outputs.get(key) as Float32Array);
}
