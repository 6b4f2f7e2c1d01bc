import {
  bindScorer,
  extract,
  measureAll,
  type Optimizer,
  OptionError,
  type PreparedTopic,
  pick,
  type ScoreRequest,
  type Scorer,
  type Solution,
  seesReferences,
} from '@theta/core';
import { auto } from '@theta/optimizers';
import { type HeldOutFigures, thetas, type Validation } from '@theta/scoring';
import { randomSummaries } from '../data/generate.js';
import { judgmentOf } from '../data/judgments.js';
import { judgedRequests, scoreExtracts } from '../data/scores.js';
import { problemOf } from '../data/search.js';
import { mean } from '../numbers.js';
import type { TrainOptions } from '../options.js';
import { meanAgreement, type Predictions } from './agreement.js';

const BASELINES = ['lead', 'lexrank', 'icsi', 'js-1'];
const IMPORTANCE_BASELINES = ['kl-1', 'js-1', 'importance'];

/** How many random extracts stand in for judged summaries when the target is a metric. */
const EXTRACTS = 100;

/** What one scorer did on one topic. */
interface TopicResult extends Predictions {
  /** The metric's score for the summary that it chose. */
  readonly summary?: number;
}

/** Tests a model and the baselines alike on held-out topics, and keeps the results. */
export class HeldOutEvaluation {
  readonly #baselines: readonly Scorer[];
  /** The metric for the summaries that the scorers choose, if they are summarizers. */
  readonly #metric: Scorer | undefined;
  /** For each topic tested: the model's result, then the baselines'. */
  readonly #results: TopicResult[][] = [];

  constructor(
    topics: readonly PreparedTopic[],
    features: readonly Scorer[],
    private readonly options: TrainOptions,
  ) {
    const { target, metric = typeof target === 'string' ? undefined : target } = options;
    const metrics = features.filter(seesReferences);
    const summarizes = metrics.length === 0 && topics.every((topic) => topic.documents.length > 0);
    this.#metric = summarizes ? metric : undefined;
    this.#baselines =
      options.baselines ??
      (summarizes
        ? (options.method === 'importance' ? IMPORTANCE_BASELINES : BASELINES).map((name) =>
            pick(thetas, 'baseline', name)(),
          )
        : metrics);
  }

  /** Each scorer rates the same summaries of the topic, and a summarizer also chooses its own. */
  async test(model: Scorer, topic: PreparedTopic): Promise<void> {
    const testSet = await testSetOf(topic, this.options);
    const results: TopicResult[] = [];
    for (const scorer of [model, ...this.#baselines]) {
      const { requests, targets } = testSet(scorer);
      const scores = (await measureAll(scorer, requests)).map(({ score }) => score);
      results.push({
        scores,
        targets,
        summary: await this.#summarize(scorer, topic, scorer === model),
      });
    }
    this.#results.push(results);
  }

  /** The metric's score for the summary that a scorer chooses, if a search can maximize it. */
  async #summarize(
    scorer: Scorer,
    topic: PreparedTopic,
    isModel: boolean,
  ): Promise<number | undefined> {
    if (!this.#metric || seesReferences(scorer) || scorer.measureBatch) return undefined;
    const { optimizer = auto, seed } = this.options;
    const problem = problemOf(topic, await bindScorer(scorer, topic));
    const search = async (optimize: Optimizer): Promise<Solution> => optimize(problem, { seed });
    const { selection } = await search(optimizer).catch((error) => {
      // `ilp` may solve the model and refuse a baseline.
      if (isModel || !(error instanceof OptionError)) throw error;
      return search(auto);
    });
    return (await scoreExtracts(this.#metric, topic, [selection]))[0];
  }

  /** The means over the topics tested. */
  figures(): Omit<Validation, 'folds'> {
    const figuresOf = (scorer: number): HeldOutFigures => {
      const results = this.#results.map((topic) => topic[scorer]);
      const summaries = results.flatMap(({ summary }) => summary ?? []);
      return {
        agreement: meanAgreement(results, this.options.agreement),
        summaries: summaries.length > 0 ? mean(summaries) : undefined,
      };
    };
    return {
      topics: this.#results.length,
      metric: this.#metric?.name,
      ...figuresOf(0),
      baselines: this.#baselines.map(({ name }, b) => ({ name, ...figuresOf(b + 1) })),
    };
  }
}

/** What a scorer is asked to rate, with the target's values. It is the same for every method. */
async function testSetOf(
  topic: PreparedTopic,
  { target, seed, humanSummaries }: TrainOptions,
): Promise<(scorer: Scorer) => { requests: ScoreRequest[]; targets: number[] }> {
  if (typeof target === 'string') {
    return (scorer) => {
      const requests = judgedRequests(scorer, topic, target, humanSummaries);
      return {
        requests,
        targets: requests.flatMap(({ summary }) => judgmentOf(summary, target) ?? []),
      };
    };
  }
  const selections = await randomSummaries(topic, EXTRACTS, seed);
  const requests = selections.map((selection) => ({ topic, text: extract(topic, selection) }));
  const targets = await scoreExtracts(target, topic, selections);
  return () => ({ requests, targets });
}
