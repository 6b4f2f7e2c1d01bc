import { checkNames, InputError, type Relevance, sign } from '@theta/core';
import { embedWith, type Releasable } from './embed.js';
import {
  type Checkpoint,
  findCheckpoint,
  MODEL_OPTIONS,
  type ModelOptions,
} from './model/checkpoint.js';
import { type Model, openModel } from './model/model.js';
import { classifyPairs, sigmoid } from './model/pairs.js';
import { labelsOf } from './transformer/config.js';

export const RERANKER = {
  model: 'cross-encoder/ms-marco-MiniLM-L6-v2',
  precision: 'int8',
} as const;

/** Puts the cosines of sentence models on about the scale of a cross-encoder's log-odds. */
const COSINE = { slope: 22, even: 0.55 };

/**
 * How likely each text is to answer a query. A cross-encoder, by default ms-marco-MiniLM-L6-v2,
 * reads the two together. A sentence model compares their embeddings, which is less exact.
 */
export async function loadRelevance(options: ModelOptions = {}): Promise<Relevance & Releasable> {
  checkNames(options, MODEL_OPTIONS);
  const checkpoint = await findCheckpoint(options, RERANKER);
  const labels = labelsOf(checkpoint.config);
  if (labels.length === 0) return byCosine(checkpoint);
  if (labels.length === 1) return byCrossEncoder(await openModel(checkpoint, 'logits'));
  throw new InputError(`It is no model of relevance: its labels are ${labels.join(', ')}.`, {
    place: `model "${checkpoint.name}"`,
    cure: `Choose a sentence model, or a reranker such as ${RERANKER.model}.`,
  });
}

export function byCrossEncoder(model: Model): Relevance & Releasable {
  const relevance: Relevance = async (query, texts) => {
    const pairs = texts.map((passage) => ({ claim: query, passage }));
    const value = (logits: Float32Array): number => sigmoid(logits[0]);
    return classifyPairs(model, pairs, { first: 'claim', value });
  };
  return Object.assign(relevance, { id: sign('rerank', model.settings), dispose: model.dispose });
}

async function byCosine(checkpoint: Checkpoint): Promise<Relevance & Releasable> {
  const embed = await embedWith(checkpoint);
  const relevance: Relevance = async (query, texts) => {
    const [wanted, ...vectors] = await embed([query, ...texts]);
    return vectors.map((vector) => {
      let cosine = 0;
      for (let i = 0; i < vector.length; i++) cosine += vector[i] * wanted[i];
      return sigmoid(COSINE.slope * (cosine - COSINE.even));
    });
  };
  return Object.assign(relevance, { id: embed.id, dispose: embed.dispose });
}
