import { InputError, type PreparedTopic, type Sentence, summaryLine } from '@theta/core';
import { findEvidence } from '@theta/metrics';
import { findCheckpoint, type ModelOptions } from '../model/checkpoint.js';
import { type Model, openModel } from '../model/model.js';
import { classifyPairs } from '../model/pairs.js';
import { labelsOf } from '../transformer/config.js';

/** A classifier for natural language inference. */
export interface EntailmentModel {
  readonly model: Model;
  /** How far each of its labels supports a claim: entailment 1, neutral ½, and any other 0. */
  readonly credits: readonly number[];
}

/** A summary's sentence, with the sources that are to support it. */
export interface Claim {
  readonly topic: PreparedTopic;
  readonly text: string;
}

const DEFAULTS = {
  model: 'MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli',
  precision: 'int8',
} as const;

/** Entailment models are trained on short premises, and doubt even a quotation from a long one. */
const PREMISE_SENTENCES = 2;
/** Their chances lie near 0 and 1. Softening them keeps the order among the nearly certain. */
const TEMPERATURE = 2;

/** Opens a model for natural language inference, and refuses any other kind. */
export async function openEntailmentModel(options: ModelOptions): Promise<EntailmentModel> {
  const checkpoint = await findCheckpoint(options, DEFAULTS);
  const labels = labelsOf(checkpoint.config);
  const credits = labels.map((label) => {
    if (/^(entail|support|consistent)/i.test(label)) return 1;
    return /^(neutral|not.enough)/i.test(label) ? 0.5 : 0;
  });
  if (!credits.includes(1)) {
    const kind = labels.length > 0 ? `its labels are ${labels.join(', ')}` : 'it is no classifier';
    throw new InputError(`faithfulness-nli needs an entailment model, and ${kind}.`, {
      place: `model "${checkpoint.name}"`,
      cure: `Choose one with the label "entailment", such as ${DEFAULTS.model}.`,
    });
  }
  return { model: await openModel(checkpoint, 'logits'), credits };
}

/** For each claim, how far its evidence supports it, from 0 to 1: the model's expected credit. */
export function entail(
  { model, credits }: EntailmentModel,
  claims: readonly Claim[],
  signal?: AbortSignal,
): Promise<number[]> {
  const pairs = claims.map((claim) => ({ claim: claim.text, passage: premiseOf(claim) }));
  const value = (logits: Float32Array): number => {
    const odds = Array.from(logits, (logit) => Math.exp(logit / TEMPERATURE));
    const total = odds.reduce((sum, own) => sum + own, 0);
    return odds.reduce((sum, own, label) => sum + (credits[label] * own) / total, 0);
  };
  return classifyPairs(model, pairs, { first: 'passage', value }, signal);
}

/** The source sentences that share most with a claim, in order; if none does, the opening ones. */
function premiseOf({ topic, text }: Claim): string {
  const sentences = topic.sentences();
  // Evidence may be a heading or a table's row. A sentence also knows its speaker.
  const evidence = findEvidence(topic, text, PREMISE_SENTENCES).map(
    (span) => sentences.find((sentence) => inOrder(sentence, span) === 0) ?? span,
  );
  const premise = evidence.length > 0 ? evidence : sentences.slice(0, PREMISE_SENTENCES);
  return premise.toSorted(inOrder).map(summaryLine).join(' ');
}

type Place = Pick<Sentence, 'document' | 'start'>;

function inOrder(a: Place, b: Place): number {
  return a.document - b.document || a.start - b.start;
}
