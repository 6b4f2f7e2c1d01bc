import { readFile, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@theta/core';
import { cutAfterLayer } from '../onnx/cut.js';
import { type Feed, startSession } from '../onnx/session.js';
import { architectureOf } from '../transformer/architectures.js';
import { buildEncoder, type Output, positionFeeds } from '../transformer/encoder.js';
import { Layers } from '../transformer/layers.js';
import { readSafetensors } from '../transformer/safetensors.js';
import { type Checkpoint, damaged, SAFETENSORS } from './checkpoint.js';
import type { Sequence } from './tokenizer.js';

/** Weights that the runtime has loaded. */
export interface Network {
  /** The most tokens in a batch of several sequences. */
  readonly batchTokens: number;
  /** The outputs of sequences of one length, end to end. */
  run(batch: readonly Sequence[]): Promise<Float32Array>;
  release(): Promise<void>;
}

/** Larger batches are no faster on a CPU, since they fall out of its cache. */
const BATCH_TOKENS = 512;

/** Loads a safetensors file, for which it builds the graph, or an ONNX export. */
export async function loadNetwork(
  checkpoint: Checkpoint,
  weights: string,
  output: Output,
): Promise<Network> {
  const { config, precision, threads } = checkpoint;
  const architecture = weights.endsWith(SAFETENSORS) ? architectureOf(config) : undefined;
  try {
    // Python's cache links to its files, and the runtime follows no link out of a folder.
    const path = await realpath(weights);
    const model = architecture
      ? buildEncoder(
          new Layers(config, await readSafetensors(path), precision),
          architecture,
          output,
        )
      : await readExport(checkpoint, path, output);
    const session = await startSession(model, { threads, folder: dirname(path) });
    return {
      // A quantized export scales a whole batch at once, so its texts would change each other.
      batchTokens: !architecture && precision === 'int8' ? 0 : BATCH_TOKENS,
      run: (batch) =>
        session.run({
          ...tokenFeeds(batch),
          ...(architecture && positionFeeds(batch[0].ids.length, config, architecture)),
        }),
      release: session.release,
    };
  } catch (cause) {
    throw cause instanceof InputError ? cause : damaged(weights, cause);
  }
}

async function readExport(
  { name, config }: Checkpoint,
  path: string,
  output: Output,
): Promise<Uint8Array> {
  const exported = await readFile(path);
  if (output === 'logits') return exported;
  const cut = cutAfterLayer(exported, output);
  if (cut) return cut;
  const hasHead = config.architectures?.some((architecture) => /For[A-Z]/.test(architecture));
  if (output === config.num_hidden_layers && !hasHead) return exported;
  throw new InputError(`Layer ${output} cannot be found in its ONNX export.`, {
    place: `model "${name}"`,
    cure: `Choose a model that has ${SAFETENSORS}.`,
  });
}

function tokenFeeds(batch: readonly Sequence[]): Record<string, Feed> {
  const shape = [batch.length, batch[0].ids.length];
  const feed = (read: (sequence: Sequence) => readonly number[]): Feed => ({
    data: BigInt64Array.from(batch.flatMap(read), BigInt),
    shape,
  });
  return {
    input_ids: feed(({ ids }) => ids),
    token_type_ids: feed(({ types }) => types),
    attention_mask: feed(({ ids }) => ids.map(() => 1)),
  };
}
