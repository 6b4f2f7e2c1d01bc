import { Random } from '@theta/core';
import { type BoostingOptions, fitBoostedTrees } from '@theta/learn';
import { type AnswerModel, answerFeatures } from '@theta/scoring/answers';
import { prepare } from '@theta/text/light';
import {
  type Example,
  FOLDS,
  loadExamples,
  QUESTION_SETS,
  REQUEST_SETS,
  targetsOf,
  variantsOf,
} from './answer-examples.js';

const BOOSTING: BoostingOptions = {
  trees: 200,
  depth: 5,
  learningRate: 0.09,
  l2: 20,
  featureShare: 0.3,
};
/** HotpotQA is small, and the only set with two steps; XQuAD's translations repeat each other. */
const SET_WEIGHTS: Readonly<Record<string, number>> = { hotpotqa: 2, 'xquad-multi': 0.7 };
/** About this many of a topic's unlikely sentences stand for all of them. */
const UNLIKELY_ROWS = { question: 8, request: 80 };

/** One sentence of a topic. */
export interface Row {
  readonly fold: number;
  readonly features: Readonly<Record<string, number>>;
  readonly target: number;
  readonly weight: number;
}

/** The rows of all the sets and their variants. */
export function trainingRows(): Row[] {
  const random = new Random(1);
  const questions = QUESTION_SETS.map(loadExamples);
  return [
    ...questions.flat(),
    ...questions.flatMap(variantsOf),
    ...REQUEST_SETS.flatMap(loadExamples),
  ].flatMap((example) => rowsOf(example, random));
}

function rowsOf(example: Example, random: Random): Row[] {
  const topic = prepare(example);
  const columns = Object.fromEntries(answerFeatures(topic));
  const targets = targetsOf(example, topic);
  const unlikely = UNLIKELY_ROWS[example.questions.length > 0 ? 'question' : 'request'];
  return targets.flatMap((target, item) => {
    const isLikely = target > 0.05 || columns.titledRank[item] < 6;
    const share = isLikely ? 1 : Math.min(1, unlikely / targets.length);
    const boosted = columns.passageRank[item] < 2 ? Math.max(share, 0.5) : share;
    if (random.next() >= boosted) return [];
    const features = Object.entries(columns).map(([name, values]) => [name, values[item]]);
    const weight = (SET_WEIGHTS[example.set] ?? 1) / boosted;
    return { fold: example.fold, features: Object.fromEntries(features), target, weight };
  });
}

export function trainAnswer(rows: readonly Row[], options = BOOSTING): AnswerModel {
  const features = Object.keys(rows[0].features);
  const data = {
    columns: features.map((name) => Float32Array.from(rows, (row) => row.features[name])),
    targets: Float32Array.from(rows, ({ target }) => target),
    weights: Float32Array.from(rows, ({ weight }) => weight),
  };
  return { features, ...fitBoostedTrees(data, options) };
}

/** For each fold, a model that has seen none of its sources. */
export function foldModels(rows: readonly Row[] = trainingRows()): AnswerModel[] {
  return Array.from({ length: FOLDS }, (_, fold) =>
    trainAnswer(rows.filter((row) => row.fold !== fold)),
  );
}
