import { checkNames, type Embed, InputError, sign } from '@theta/core';
import {
  type Checkpoint,
  findCheckpoint,
  MODEL_OPTIONS,
  type ModelOptions,
} from './model/checkpoint.js';
import { type Model, openModel } from './model/model.js';
import { encodeTexts, meanVector } from './model/token-vectors.js';
import { labelsOf } from './transformer/config.js';

/** What holds a model's weights in memory. */
export interface Releasable {
  /** Frees the weights. A later call loads them again. */
  dispose(): Promise<void>;
}

/** The sentence model that is used unless another is named. */
export const SENTENCE_MODEL = {
  model: 'sentence-transformers/all-MiniLM-L6-v2',
  precision: 'int8',
} as const;

/** Texts encoded at once, which bounds the memory for their tokens' vectors. */
const CHUNK = 512;

/**
 * Sentence embeddings of length 1, by default all-MiniLM-L6-v2's. A text is the mean of its tokens'
 * vectors, or its first token's if the model says so. A long text is read in windows.
 */
export async function loadEmbed(options: ModelOptions = {}): Promise<Embed & Releasable> {
  checkNames(options, MODEL_OPTIONS);
  return embedWith(await findCheckpoint(options, SENTENCE_MODEL));
}

export async function embedWith(checkpoint: Checkpoint): Promise<Embed & Releasable> {
  const model = await openSentenceModel(checkpoint);
  const special = model.tokenizer.sequence([]).ids[0];
  const embed = async (texts: readonly string[]): Promise<Float32Array[]> => {
    const embeddings: Float32Array[] = [];
    for (let start = 0; start < texts.length; start += CHUNK) {
      const chunk = texts.slice(start, start + CHUNK);
      for (const tokens of chunk.map(await encodeTexts(model, chunk))) {
        const only = checkpoint.pooling.pooling_mode_cls_token ? special : undefined;
        const vector = meanVector(tokens, only);
        const length = Math.hypot(...vector) || 1;
        embeddings.push(vector.map((x) => x / length));
      }
    }
    return embeddings;
  };
  return Object.assign(embed, { id: sign('embed', model.settings), dispose: model.dispose });
}

/** Opens a model for its last layer's vectors, and refuses a classifier, whose vectors say little. */
export async function openSentenceModel(checkpoint: Checkpoint): Promise<Model> {
  if (labelsOf(checkpoint.config).length > 0) {
    throw new InputError('It is a classifier, and a model of sentence embeddings is needed.', {
      place: `model "${checkpoint.name}"`,
      cure: `Choose one such as ${SENTENCE_MODEL.model}.`,
    });
  }
  return openModel(checkpoint, checkpoint.config.num_hidden_layers);
}
