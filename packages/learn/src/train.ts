import {
  checkNames,
  InputError,
  measureAll,
  OptionError,
  type PreparedTopic,
  pick,
  type Scorer,
  sign,
  type TopicInput,
} from '@theta/core';
import { fromModel, type Model } from '@theta/scoring';
import { version } from '../package.json';
import { scoringOnce } from './data/score-once.js';
import { judgedRequests } from './data/scores.js';
import { methods } from './methods/catalogue.js';
import { type TrainingProgress, type TrainOptions, trainOptionNames } from './options.js';
import { svr } from './regressors/svr.js';
import { foldsBySource } from './source-groups.js';
import { forTopic, trainingTopics } from './topics.js';
import { HeldOutEvaluation } from './validation/held-out.js';

interface Studied {
  readonly topic: PreparedTopic;
  readonly data: unknown;
}

/**
 * Trains a summarizer or a metric on all the topics. The model's `validation` holds the figures of
 * the same method on held-out topics, beside those of baselines. Equal input gives an equal model.
 */
export async function train(
  inputs: readonly (TopicInput | PreparedTopic)[],
  given: TrainOptions,
): Promise<Model> {
  checkNames(given, trainOptionNames);
  if (!given.target)
    throw new OptionError('train needs a target: a metric, or the name of a judgment.');
  const options = scoringOnce(given);
  const topics = trainingTopics(inputs, options);
  const {
    target,
    name,
    method = defaultMethod(topics, options),
    validate = true,
    seed = 1,
  } = options;
  const learner = pick(methods, 'method', method)(options, topics);
  const tests = validate
    ? topics.length + foldsBySource(topics, (topic) => topic, options).length
    : 0;
  const step = stepper(topics.length + 1 + tests, options);

  const batched = learner.features.find(({ measureBatch }) => measureBatch);
  if (batched && method === 'rouge-approximation') {
    throw new OptionError(
      `${method} searches with its features, and ${batched.name} is asynchronous.`,
    );
  }
  await scoreJudged(topics, learner.features, options);
  const studied: Studied[] = [];
  for (const topic of topics) {
    step('studying');
    await forTopic(topic, options, async () => {
      studied.push({ topic, data: await learner.study(topic) });
    });
  }
  if (studied.length === 0) throw new InputError('No topic is left to train on.');

  const { preprocessing } = topics[0];
  const labels = { target: typeof target === 'string' ? target : target.name, name, preprocessing };
  const fit = async (chosen: readonly Studied[]): Promise<Model> => {
    step('fitting');
    const byTopic = chosen.map(({ data }) => data);
    return learner.fit(byTopic, labels);
  };
  const model = await fit(studied);
  const training = sign(method, {
    target: typeof target === 'string' ? target : (target.signature ?? target.name),
    regressor: options.regressor?.name,
    ...learner.settings,
    humanSummaries: options.humanSummaries,
    topics: studied.length,
    seed,
    version,
  });
  if (!validate) return { ...model, training };

  const { features } = learner;
  const usable = studied.map(({ topic }) => topic);
  const heldOut = new HeldOutEvaluation(usable, features, options);
  const folds = foldsBySource(studied, ({ topic }) => topic, options);
  for (const fold of folds) {
    const scorer = fromModel(await fit(fold.train), { features });
    for (const { topic } of fold.test) {
      step('testing');
      await forTopic(topic, options, () => heldOut.test(scorer, topic));
    }
  }
  const validation = { folds: folds.length, ...heldOut.figures() };
  if (validation.topics === 0) throw new InputError('No topic is left to test on.');
  return { ...model, training, validation };
}

/**
 * The method that `train` uses unless told: `metric` without documents; `combined` for a judgment,
 * if there is a `metric` and the regressor is not `svr`; else `unconstrained`.
 */
export function defaultMethod(
  topics: readonly TopicInput[],
  { target, metric, regressor }: Pick<TrainOptions, 'target' | 'metric' | 'regressor'>,
): string {
  if (!topics.some(({ documents }) => documents?.length)) return 'metric';
  // A search finds extracts unlike any judged summary, so a metric must regularize the model there.
  return typeof target === 'string' && metric && regressor !== svr ? 'combined' : 'unconstrained';
}

/** Runs the batch features on all judged summaries at once, so that their batches span topics. */
async function scoreJudged(
  topics: readonly PreparedTopic[],
  features: readonly Scorer[],
  { target, humanSummaries, signal, onError }: TrainOptions,
): Promise<void> {
  if (typeof target !== 'string') return;
  try {
    for (const feature of features.filter(({ measureBatch }) => measureBatch)) {
      const requests = topics.flatMap((topic) =>
        judgedRequests(feature, topic, target, humanSummaries),
      );
      await measureAll(feature, requests, { signal });
    }
  } catch (error) {
    // The bad topic is met again, and reported, in its turn.
    if (!onError || !(error instanceof InputError)) throw error;
  }
}

/** Reports the start of each step, and stops there if the signal says so. */
function stepper(
  total: number,
  { onProgress, signal }: TrainOptions,
): (stage: TrainingProgress['stage']) => void {
  let done = 0;
  return (stage) => {
    signal?.throwIfAborted();
    onProgress?.({ stage, done: done++, total });
  };
}
