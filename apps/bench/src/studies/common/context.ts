import type { Need } from '@theta/core';
import { foldsBySource } from '@theta/learn';
import type { Skip, TaskFailure } from '../../results.js';
import type { Request, Scheduler } from '../../runners/scheduler.js';
import type { Skipped } from '../../tasks/context.js';
import type { NamedSpec } from '../../tasks/specs.js';
import type { Output, TaskKind } from '../../tasks/task.js';
import { type Dataset, drawSample, type RunTopic } from './dataset.js';
import { type ScorerRef, type ScorerRegistry, scorerFor } from './scorers.js';
import { meanOf } from './series.js';

/** A task as a study asks for it. `label` names it if it fails or is skipped. */
export interface TaskRequest<Kind extends TaskKind>
  extends Omit<Request<Kind>, 'priority' | 'topic'> {
  readonly label: string;
  readonly topic?: RunTopic;
}

/** What all the data sets of a run share. */
export interface RunSettings {
  readonly scheduler: Scheduler;
  readonly registry: ScorerRegistry;
  /** How many topics the costly studies draw. */
  readonly sampleSize: number;
  readonly solver: string;
}

/** The words of sources that `sampleByWords` allows for each topic of `--sample`. */
const WORDS = 20_000;

/** The context of a study: one data set's topics, the scorers, and a way to compute tasks. */
export class StudyContext {
  readonly registry: ScorerRegistry;
  readonly solver: string;
  /** By label, then by topic: the message. */
  readonly #failures = new Map<string, Map<string, string>>();
  /** By topic, then by label: the reason. */
  readonly #skips = new Map<string, Map<string, string>>();

  constructor(
    readonly dataset: Dataset,
    private readonly settings: RunSettings,
    private readonly priority: number,
  ) {
    this.registry = settings.registry;
    this.solver = settings.solver;
  }

  /** The topics that have all of these. */
  topicsWith(...needs: (Need | 'summaries')[]): RunTopic[] {
    return this.dataset.topics.filter((topic) => needs.every((need) => topic[need]?.length));
  }

  /** The topics that have all of these, and summaries with the judgment of content. */
  judgedTopics(...needs: Need[]): RunTopic[] {
    const { contentJudgment = '' } = this.dataset;
    return this.topicsWith(...needs).filter(({ counted }) =>
      counted.some(({ judgments }) => judgments?.[contentJudgment] !== undefined),
    );
  }

  /** A seeded sample of `--sample` topics, or of a share of that many. Judged topics go first. */
  sample(topics: readonly RunTopic[], share = 1): RunTopic[] {
    const size = Math.max(3, Math.ceil(share * this.settings.sampleSize));
    const judged = new Set(this.judgedTopics());
    const first = drawSample(
      topics.filter((topic) => judged.has(topic)),
      size,
    );
    const rest = drawSample(
      topics.filter((topic) => !judged.has(topic)),
      size - first.length,
    );
    return topics.filter((topic) => first.includes(topic) || rest.includes(topic));
  }

  /** A sample of at least `--sample` topics, and of more where the sources are short. */
  sampleByWords(topics: readonly RunTopic[]): RunTopic[] {
    return this.sample(topics, Math.max(1, WORDS / (meanOf(topics.map(({ size }) => size)) || 1)));
  }

  /** The ids that each fold holds out. Topics that share a document are in one fold. */
  folds(topics: readonly RunTopic[], folds = 5): string[][] {
    return foldsBySource(topics, (topic) => topic, { folds }).map(({ test }) =>
      test.map(({ id }) => id),
    );
  }

  /** Says which topics a study ran on. */
  describe({ length }: readonly RunTopic[]): string {
    const { topics, drawnFrom: all = topics } = this.dataset.facts;
    if (length === all) return all === 1 ? 'The one topic.' : `All ${all} topics.`;
    return `${length} of the ${all} topics: those that it applies to, or a seeded sample of them.`;
  }

  /** How many evaluations a search gets: more where there is more text to choose from. */
  get evaluations(): number {
    const size = meanOf(this.topicsWith('documents').map((topic) => topic.size)) ?? 0;
    return 1000 * Math.round(Math.min(30, Math.max(2, size / 200)));
  }

  /** Those of these built-in θs that apply to some topic. */
  async thetas(names: readonly string[]): Promise<ScorerRef[]> {
    return this.applicable(await Promise.all(names.map((name) => this.registry.scorer(name))));
  }

  /**
   * The same for metrics, set up as in the thesis: recall, stemmed, cut to the budget, and for
   * English read as ROUGE-1.5.5 reads it. Human judges read whole summaries, so `asJudged` cuts
   * only to a budget that the data set itself gives.
   */
  async metrics(
    names: readonly string[],
    { asJudged = false, cut = true } = {},
  ): Promise<ScorerRef[]> {
    const { topics, facts } = this.dataset;
    const isEnglish = topics.every(({ language }) => language.split('-')[0] === 'en');
    const isOneLength = topics.every(({ budget }) => budget?.words === facts.words);
    const options = {
      compat: isEnglish ? 'rouge-1.5.5' : undefined,
      stem: true,
      measure: 'recall',
      limitWords: cut && isOneLength && (facts.hasBudget || !asJudged) ? facts.words : undefined,
    } as const;
    const optionsFor = (name: string): NamedSpec['options'] => {
      // The thesis's figures for JS-Eval-1 are reproduced only with stop words removed.
      if (name === 'js-eval-1') return { ...options, compat: undefined, removeStopwords: true };
      return /^(?:rouge|js-eval)-/.test(name) ? options : undefined;
    };
    const made = names.map((name) => this.registry.scorer(name, optionsFor(name)));
    return this.applicable(await Promise.all(made));
  }

  /** Those of these scorers that apply to some topic. */
  applicable(scorers: readonly ScorerRef[]): ScorerRef[] {
    return scorers.filter((scorer) =>
      this.dataset.topics.some((topic) => scorerFor(scorer, topic)),
    );
  }

  /** A task's result, or nothing if it failed or was skipped. The report lists both. */
  async compute<Kind extends TaskKind>(
    request: TaskRequest<Kind>,
  ): Promise<Exclude<Output<Kind>, Skipped> | undefined> {
    const { label, topic, ...task } = request;
    try {
      const result = await this.settings.scheduler.compute({
        ...task,
        topic: topic && { hash: topic.hash, content: topic.content },
        priority: this.priority,
      });
      const { skipped } = (result ?? {}) as Partial<Skipped>;
      if (skipped === undefined) return result as Exclude<Output<Kind>, Skipped>;
      record(this.#skips, topic?.id ?? '', label, skipped);
    } catch (error) {
      record(this.#failures, label, topic?.id ?? '', (error as Error).message);
    }
    return undefined;
  }

  failures(): TaskFailure[] {
    const dataset = this.dataset.facts.name;
    return sorted(this.#failures).map(([task, topics, message]) => {
      return { dataset, task, topics: topics.filter(Boolean), message };
    });
  }

  skips(): Skip[] {
    const dataset = this.dataset.facts.name;
    return sorted(this.#skips).map(([topic, tasks, reason]) => ({ dataset, topic, tasks, reason }));
  }
}

type Messages = Map<string, Map<string, string>>;

function record(messages: Messages, outer: string, inner: string, message: string): void {
  messages.set(outer, (messages.get(outer) ?? new Map()).set(inner, message));
}

/** Each outer key with its inner keys and the first message, in an order that timing cannot change. */
function sorted(messages: Messages): [outer: string, inner: string[], first: string][] {
  return [...messages]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([outer, own]) => {
      const inner = [...own.keys()].sort();
      return [outer, inner, own.get(inner[0]) ?? ''];
    });
}
