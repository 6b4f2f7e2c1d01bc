import {
  checkNumber,
  fingerprint,
  type Measurement,
  type ScoreRequest,
  type Scorer,
} from '@theta/core';
import { findCheckpoint } from '../model/checkpoint.js';
import { openModel } from '../model/model.js';
import { modelScorer } from '../model/scorer.js';
import { bestMatches, encodeTexts, type TokenVectors } from '../model/token-vectors.js';
import {
  type BertscoreOptions,
  baselineOf,
  checkOptions,
  MEASURES,
  type Scores,
} from './options.js';
import { tunedLayer } from './tuned-layers.js';

const DEFAULTS = { model: 'FacebookAI/roberta-large', precision: 'fp32' } as const;

/**
 * BERTScore (Zhang et al., 2020), with the numbers of Python's bert-score: each token of one text
 * is matched with the nearest of the other by contextual vectors. With several references, each of
 * precision, recall and F is the best over them. Where bert-score cuts a long text, this reads all
 * of it in windows.
 */
export async function bertscore(options: BertscoreOptions = {}): Promise<Scorer> {
  checkOptions(options);
  const { idf, rescale, measure = 'f' } = options;
  const checkpoint = await findCheckpoint(options, DEFAULTS);
  const { name, config } = checkpoint;
  const chosen = options.layer ?? tunedLayer(name) ?? tunedLayer(config._name_or_path ?? '');
  const last = config.num_hidden_layers;
  const layer = checkNumber('layer', chosen ?? last, { min: 0, max: last, integer: true });
  const baseline = rescale === undefined ? undefined : baselineOf(rescale, layer);
  const model = await openModel(checkpoint, layer);

  // bert-score starts a text with a space for RoBERTa, so that its first word reads as others do.
  const prefix = config.model_type === 'roberta' ? ' ' : '';
  const spaced = (text: string): string => text.trim() && prefix + text.trim();
  const special = model.tokenizer.sequence([]).ids;
  const weigh = idf ? idfOf(idf.map((text) => model.tokenizer.encode(spaced(text)))) : () => 1;
  const mean = ({ ids }: TokenVectors, matches: Float32Array): number => {
    const weights = ids.map((id) => (special.includes(id) ? 0 : weigh(id)));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.reduce((sum, weight, i) => sum + weight * matches[i], 0) / total || 0;
  };
  const isEmpty = ({ ids }: TokenVectors): boolean => ids.length === special.length;

  async function compare(candidate: TokenVectors, reference: TokenVectors): Promise<Scores> {
    if (isEmpty(candidate) || isEmpty(reference)) return { precision: 0, recall: 0, f: 0 };
    const matches = await bestMatches(candidate.vectors, reference.vectors, model.size);
    const [precision, recall] = [mean(candidate, matches[0]), mean(reference, matches[1])];
    return { precision, recall, f: (2 * precision * recall) / (precision + recall) || 0 };
  }

  async function measureOne(
    texts: readonly TokenVectors[],
    language: string,
  ): Promise<Measurement> {
    const [candidate, ...references] = texts;
    const each: Scores[] = [];
    for (const reference of references) each.push(await compare(candidate, reference));
    const [precision, recall, f] = MEASURES.map((key) => {
      const floor = baseline?.[key] ?? 0;
      return (Math.max(...each.map((scores) => scores[key])) - floor) / (1 - floor);
    });
    const warnings = [
      isEmpty(candidate) && 'The candidate is empty, so it gets the worst score.',
      references.some(isEmpty) && 'A reference is empty.',
      texts.some(({ windows }) => windows > 1) &&
        `A text is longer than the model's ${model.tokenizer.longest} tokens, so it was read in windows. Python's bert-score would cut it.`,
      chosen === undefined && `bert-score has no tuned layer for ${name}, so its last is used.`,
      options.model === undefined &&
        !/^(en|und)\b/.test(language) &&
        `The default model reads English. For "${language}", choose a model such as google-bert/bert-base-multilingual-cased.`,
    ].filter((warning) => typeof warning === 'string');
    const scores = { precision, recall, f };
    return { score: scores[measure], ...scores, warnings };
  }

  const textsOf = ({ text, topic }: ScoreRequest): string[] =>
    [text, ...topic.references.map((reference) => reference.text)].map(spaced);
  return modelScorer(model, {
    name: 'bertscore',
    needs: ['references'],
    settings: {
      measure,
      idf: idf && fingerprint(idf.toSorted().join('\0')),
      rescale: baseline && MEASURES.map((key) => baseline[key]).join(),
    },
    batchSize: 64,
    async measure(requests, signal) {
      const encoded = await encodeTexts(model, requests.flatMap(textsOf), signal);
      return Promise.all(
        requests.map((request) =>
          measureOne(textsOf(request).map(encoded), request.topic.language),
        ),
      );
    },
  });
}

/** Inverse document frequency with one added to both counts, as in bert-score. */
function idfOf(texts: readonly (readonly number[])[]): (id: number) => number {
  const counts = new Map<number, number>();
  for (const ids of texts) for (const id of new Set(ids)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return (id) => Math.log((texts.length + 1) / ((counts.get(id) ?? 0) + 1));
}
