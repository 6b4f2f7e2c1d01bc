import { readFile } from 'node:fs/promises';
import { checkChoice, checkNumber, InputError, OptionError, type Settings } from '@theta/core';
import { type DownloadProgress, findRepository, type Repository } from '../files/repository.js';
import { architectureOf, FAMILIES } from '../transformer/architectures.js';
import { type Config, firstPosition, toConfig } from '../transformer/config.js';
import type { Precision } from '../transformer/layers.js';
import { Tokenizer } from './tokenizer.js';

/** Which model runs, and how. */
export interface ModelOptions {
  /** A Hugging Face model (`owner/name` or `owner/name@revision`), or a folder that holds one. */
  readonly model?: string;
  /** `int8` is faster, and changes scores a little. Default `int8`, but `fp32` for `bertscore`. */
  readonly precision?: Precision;
  /** Default: all cores. */
  readonly threads?: number;
  /** Called as a model is downloaded. */
  readonly onDownload?: (progress: DownloadProgress) => void;
}

/** The names of `ModelOptions`. */
export const MODEL_OPTIONS = ['model', 'precision', 'threads', 'onDownload'] as const;

/** A model whose description has been read. Its weights may not be on disk yet. */
export interface Checkpoint {
  readonly name: string;
  readonly config: Config;
  /** The settings of a sentence-transformers model, if it is one. */
  readonly pooling: { readonly pooling_mode_cls_token?: boolean };
  readonly precision: Precision;
  readonly threads?: number;
  /** Downloads the rest, if need be. */
  fetch(): Promise<{ weights: string; tokenizer: Tokenizer; settings: Settings }>;
}

/** The file of weights that is not an ONNX export. */
export const SAFETENSORS = 'model.safetensors';

const EXPORTS: Readonly<Record<Precision, readonly string[]>> = {
  fp32: ['onnx/model.onnx', 'model.onnx'],
  int8: ['onnx/model_quantized.onnx', 'model_quantized.onnx'],
};

/** Finds a model and reads its description, so that the wrong one is refused before a download. */
export async function findCheckpoint(
  options: ModelOptions,
  defaults: Required<Pick<ModelOptions, 'model' | 'precision'>>,
): Promise<Checkpoint> {
  const { model = defaults.model, precision: wanted, threads, onDownload } = options;
  if (typeof model !== 'string') throw new OptionError('model must be a name or a folder.');
  if (threads !== undefined) checkNumber('threads', threads, { min: 1, integer: true });
  const preferred = checkChoice('precision', wanted ?? defaults.precision, ['fp32', 'int8']);
  // An export without quantized weights serves as it is, unless those were asked for.
  const exports = [...EXPORTS[preferred], ...(wanted ? [] : EXPORTS.fp32)];
  const isWhole = (has: Repository['has']): boolean =>
    has('config.json') && has('tokenizer.json') && [SAFETENSORS, ...exports].some(has);
  const repository = await findRepository(model, isWhole, onDownload);
  const { name, has } = repository;
  const place = `model "${model}"`;
  for (const file of ['config.json', 'tokenizer.json']) {
    if (has(file)) continue;
    const cure = 'Choose a text model that has one, as transformers saves it.';
    throw new InputError(`It has no ${file}.`, { place, cure });
  }

  const config = await readJson(repository, 'config.json', toConfig);
  const file = [...(architectureOf(config) ? [SAFETENSORS] : []), ...exports].find(has);
  if (!file) {
    throw new InputError(
      `It is a "${config.model_type}" model with no ${preferred} weights that can be run.`,
      {
        place,
        cure: `${FAMILIES} models run from ${SAFETENSORS}. Other encoders need ${EXPORTS[preferred][0]}.`,
      },
    );
  }
  const precision = EXPORTS.fp32.includes(file) ? 'fp32' : preferred;
  const pooling = await readJson(repository, '1_Pooling/config.json', Object);
  return {
    name,
    config,
    pooling,
    precision,
    threads,
    async fetch() {
      const tokenizer = await readTokenizer(repository, config);
      const weights = await repository.pathOf(file);
      const revision = await repository.revisionOf(file);
      return { weights, tokenizer, settings: { model: name, revision, precision } };
    },
  };
}

async function readTokenizer(repository: Repository, config: Config): Promise<Tokenizer> {
  const settings = await readJson(repository, 'tokenizer_config.json', Object);
  const positions = (config.max_position_embeddings ?? 512) - firstPosition(config);
  const longest = Math.min(positions, settings.model_max_length ?? Infinity);
  return readJson(repository, 'tokenizer.json', (json) => new Tokenizer(json, settings, longest));
}

/** A file that the model lacks reads as an empty object. */
async function readJson<Result>(
  repository: Repository,
  file: string,
  read: (json: Record<string, unknown>) => Result,
): Promise<Result> {
  if (!repository.has(file)) return read({});
  const path = await repository.pathOf(file);
  try {
    return read(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    throw damaged(path, cause);
  }
}

/** The error for a model's file that cannot be read. */
export function damaged(path: string, cause: unknown): InputError {
  const reason = String((cause as Error).message)
    .split('\n')[0]
    .replace(/\.$/, '');
  return new InputError(`This file of the model cannot be used: ${reason}.`, {
    place: path,
    cure: 'Restore it. If it was downloaded, delete it and run again.',
    cause,
  });
}
