import {
  checkChoice,
  isPrepared,
  OptionError,
  type PreparedTopic,
  type Scorer,
  type TopicInput,
} from '@theta/core';
import type { TrainOptions } from '@theta/learn';
import { kendall, pearson } from '@theta/meta-eval';
import type { Feature, Model } from '@theta/scoring';
import { prepare } from '@theta/text/light';
import { type ScorerOptions, scorerOptionNames } from './names/catalogue.js';
import { checkScorerOptions, entryOf } from './names/create-scorer.js';
import { makeFeature } from './names/models.js';
import { judgmentsIn, sourceOf } from './scoring/sources.js';

type Named = 'target' | 'metric' | 'features' | 'extraFeatures' | 'baselines' | 'regressor';

/** The options of `train` in `@theta/learn`, with names for scorers, and those scorers' options. */
export interface TrainingOptions extends Omit<TrainOptions, Named>, ScorerOptions {
  /** A judgment of the topics' summaries, or else a metric. */
  readonly target: string | Scorer;
  /** Default: the target, or `rouge-2` for a judgment. */
  readonly metric?: string | Scorer;
  readonly features?: readonly (string | Feature)[];
  readonly extraFeatures?: readonly (string | Feature)[];
  readonly baselines?: readonly (string | Scorer)[];
  readonly regressor?: 'ridge' | 'ranking' | 'svr' | TrainOptions['regressor'];
}

/**
 * Trains as `theta train` does. ROUGE is stemmed recall unless the options say otherwise, and the
 * method `metric` starts from the metrics of the thesis's Φ_eval.
 */
export async function trainModel(
  topics: readonly TopicInput[],
  options: TrainingOptions,
): Promise<Model> {
  const learn = await import('@theta/learn');
  const { target, metric, features, extraFeatures = [], baselines, regressor, ...rest } = options;
  checkScorerOptions(options, learn.trainOptionNames);
  const scorerOptions = ['catalogues', ...scorerOptionNames(options.catalogues)];
  const own = Object.entries(rest).filter(([name]) => !scorerOptions.includes(name));

  // A name used in several roles gives one scorer, so that no text is scored twice.
  const made = new Map<string, Promise<Feature>>();
  const scorerOf = async (named: string | Feature): Promise<Feature> => {
    if (typeof named !== 'string') return named;
    const scorer = made.get(named) ?? makeFeature(named, optionsFor(named, options));
    made.set(named, scorer);
    return scorer;
  };
  const all = (list: readonly (string | Feature)[]): Promise<Feature[]> =>
    Promise.all(list.map(scorerOf));
  const prepared = topics.map((topic, i) =>
    isPrepared(topic)
      ? topic
      : prepare({ ...topic, id: topic.id ?? String(i + 1) }, { tokens: options.tokens }),
  );
  try {
    const judgment = await judgmentOf(target, topics, options);
    const referenced = topics.every(({ references }) => references?.length);
    const judge = metric ?? (judgment && referenced ? 'rouge-2' : undefined);
    const regressors = { ridge: learn.ridge, ranking: learn.ranking, svr: learn.svr };
    const goal = {
      target: judgment ?? (await scorerOf(target)),
      metric: judge === undefined ? undefined : await scorerOf(judge),
      regressor:
        typeof regressor === 'string'
          ? regressors[checkChoice('regressor', regressor, ['ridge', 'ranking', 'svr'])]
          : regressor,
    };
    const { method = learn.defaultMethod(topics, goal) } = options;
    const preset = method === 'metric' && !features ? learn.featureNames.metrics : [];
    const metrics = await all(preset.filter((name) => name !== target));
    return await learn.train(prepared, {
      agreement: { pearson, kendall },
      ...Object.fromEntries(own),
      ...{ ...goal, method },
      features: features && (await all(features)),
      extraFeatures: [
        ...metrics.filter((it) => servesAll(it, prepared)),
        ...(await all(extraFeatures)),
      ],
      baselines: baselines && (await all(baselines)),
    });
  } finally {
    for (const scorer of made.values()) await (await scorer.catch(() => undefined))?.dispose?.();
  }
}

/** The judgment that the target names, if it names one. */
async function judgmentOf(
  target: string | Scorer,
  topics: readonly TopicInput[],
  options: TrainingOptions,
): Promise<string | undefined> {
  if (typeof target !== 'string') return undefined;
  // The metric of that name cannot score extracts, so `pyramid` always means the judgment.
  if (target === 'pyramid') return target;
  const judgments = judgmentsIn(topics);
  if (judgments.includes(target) || target.startsWith('judgment:')) {
    return (await sourceOf(target, judgments, options)).judgment;
  }
  await entryOf(target, options, judgments).catch((error: OptionError) => {
    const problem = `${error.problem} The data set has no such judgment either.`;
    throw new OptionError(problem, { place: 'the target', cure: error.cure });
  });
  return undefined;
}

/** ROUGE is stemmed recall here, as in the literature on learned scorers. */
function optionsFor(name: string, options: ScorerOptions): ScorerOptions {
  const { stem = true, measure = 'recall' } = options;
  return /^(?:scorer:)?rouge-/.test(name) ? { ...options, stem, measure } : options;
}

function servesAll({ languages }: Scorer, topics: readonly PreparedTopic[]): boolean {
  return topics.every(({ language }) => languages?.includes(language.split('-')[0]) ?? true);
}
