import { InputError, type PreparedTopic } from '@theta/core';
import { findCheckpoint, type ModelOptions } from '../model/checkpoint.js';
import { type Model, openModel } from '../model/model.js';
import { classifyPairs, logOdds } from '../model/pairs.js';
import { labelsOf } from '../transformer/config.js';
import { narrowPremise, widePremise } from './premises.js';

/** A classifier, and the place of "entailment" among its labels. */
export interface EntailmentModel {
  readonly model: Model;
  readonly label: number;
}

/** A summary's sentence, with the sources that are to support it. */
export interface Claim {
  readonly topic: PreparedTopic;
  readonly text: string;
}

/** The log-odds that a claim follows from each premise. `wide` is asked only in doubt. */
export interface Entailment {
  readonly narrow: number;
  readonly wide?: number;
}

const DEFAULTS = {
  model: 'MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli',
  precision: 'int8',
} as const;

/** From these log-odds on, the narrow premise settles it, which saves most of the work. */
const CERTAIN = 3;

/** Opens a model for natural language inference, and refuses any other kind. */
export async function openEntailmentModel(options: ModelOptions): Promise<EntailmentModel> {
  const checkpoint = await findCheckpoint(options, DEFAULTS);
  const labels = labelsOf(checkpoint.config);
  const label = labels.findIndex((name) => /^(entail|support|consistent)/i.test(name));
  if (label < 0) {
    const kind = labels.length > 0 ? `its labels are ${labels.join(', ')}` : 'it is no classifier';
    throw new InputError(`faithfulness-nli needs an entailment model, and ${kind}.`, {
      place: `model "${checkpoint.name}"`,
      cure: `Choose one with the label "entailment", such as ${DEFAULTS.model}.`,
    });
  }
  return { model: await openModel(checkpoint, 'logits'), label };
}

/** Asks the model whether each claim follows from the evidence that is retrieved for it. */
export async function entail(
  { model, label }: EntailmentModel,
  claims: readonly Claim[],
  signal?: AbortSignal,
): Promise<Entailment[]> {
  const ask = (some: readonly Claim[], premise: typeof widePremise): Promise<number[]> => {
    const pairs = some.map(({ topic, text }) => ({ claim: text, passage: premise(topic, text) }));
    const value = (logits: Float32Array): number => logOdds(logits, label);
    return classifyPairs(model, pairs, { first: 'passage', value }, signal);
  };
  const narrow = await ask(claims, narrowPremise);
  const wide = await ask(
    claims.filter((_, i) => narrow[i] < CERTAIN),
    widePremise,
  );
  return narrow.map((odds) => ({ narrow: odds, wide: odds < CERTAIN ? wide.shift() : undefined }));
}
