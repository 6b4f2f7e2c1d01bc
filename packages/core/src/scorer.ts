import { InputError } from './errors.js';
import type { Objective, Selection } from './objective.js';
import type { SentenceSupport } from './support.js';
import type { PreparedTopic, Sentence, Summary } from './topic.js';

/** A part of a topic that a scorer reads. */
export type Need = 'documents' | 'references' | 'pyramid' | 'background' | 'query';

/** The θ of (θ, O). A metric is a scorer that needs references or a pyramid. */
export interface Scorer {
  readonly name: string;
  /** The parts of a topic that the scorer requires. */
  readonly needs: readonly Need[];
  /** The parts that it also reads if the topic has them. */
  readonly uses?: readonly Need[];
  /** The settings and version that would reproduce its scores. Default: the name. */
  readonly signature?: string;
  /** The supported languages. Default: all. */
  readonly languages?: readonly string[];
  /** Its scores are a negated divergence; reports show the divergence itself. */
  readonly divergence?: boolean;
  /** The score describes a text, as length does: a higher value is neither better nor worse. */
  readonly descriptive?: boolean;
  /**
   * Adding a sentence can lower the score for good reason, so a search need not fill the budget.
   */
  readonly stopsEarly?: boolean;
  /** Asynchronous work that `bind` relies on, such as embedding the topic's sentences. */
  prefetch?(topic: PreparedTopic, options?: { readonly signal?: AbortSignal }): Promise<void>;
  bind(topic: PreparedTopic): BoundScorer;
  /** Scores many texts at once, in order. Where it exists, `measureAll` uses it and not `bind`. */
  measureBatch?(
    requests: readonly ScoreRequest[],
    options?: { readonly signal?: AbortSignal },
  ): Promise<Measurement[]>;
  /** The maximum number of requests in one call of `measureBatch`. Default 32. */
  readonly batchSize?: number;
  /** The maximum number of concurrent calls of `measureBatch`. Default 1. */
  readonly concurrency?: number;
  /** The seconds that one batch, or one `prefetch`, may take. Default 600. */
  readonly timeout?: number;
  /** Load the scorer once, on the main thread, because it has a model or a rate limit to share. */
  readonly threads?: 'main';
  /** Releases resources, such as a model. */
  dispose?(): Promise<void>;
}

/** A text to score. It carries its topic, so that one batch can span topics. */
export interface ScoreRequest {
  readonly topic: PreparedTopic;
  readonly text: string;
  readonly summary?: Summary;
}

/**
 * A scorer bound to one topic: it scores any text, and is an objective over the topic's sentences.
 * The two agree: `evaluate(selection)` is `score(extract(topic, selection))`.
 */
export interface BoundScorer extends Objective {
  /** Higher is better. `summary` carries human annotations, for the scorers that read them. */
  score(text: string, summary?: Summary): number;
  /** The score with its details. */
  measure?(text: string, summary?: Summary): Measurement;
  /** The selection in the order in which it reads best. Default: the sources' order. */
  order?(selection: Selection): Selection;
  /** Sentences without content, such as greetings. They are never used to fill the budget. */
  readonly filler?: Selection;
}

/** A score with its details. */
export interface Measurement {
  /** As `BoundScorer.score` gives it. */
  readonly score: number;
  readonly recall?: number;
  readonly precision?: number;
  readonly f?: number;
  /** The ids of the pyramid units that matched. */
  readonly units?: readonly string[];
  /** How far the sources support each sentence of the text. */
  readonly support?: readonly SentenceSupport[];
  /** The scorer's explanation of the score. */
  readonly explanation?: string;
  readonly warnings?: readonly string[];
}

/** A sentence as a summary shows it: after the name of its speaker, if it has one. */
export function summaryLine({ text, speaker }: Pick<Sentence, 'text' | 'speaker'>): string {
  return speaker ? `${speaker}: ${text}` : text;
}

/** The text of a selection: one sentence a line, in source order. */
export function extract(topic: PreparedTopic, selection: Selection): string {
  const sentences = topic.sentences();
  return selection
    .toSorted((a, b) => a - b)
    .map((item) => summaryLine(sentences[item]))
    .join('\n');
}

/** Throws unless the topic has the parts that the scorer needs and is in a supported language. */
export function checkNeeds(
  scorer: Pick<Scorer, 'name' | 'needs' | 'languages'>,
  topic: PreparedTopic,
): void {
  const place = `topic "${topic.id}"`;
  for (const need of scorer.needs) {
    if (topic[need]?.length) continue;
    throw new InputError(`${scorer.name} needs "${need}", and this topic has none.`, {
      place,
      cure: `Add its "${need}", or choose a scorer that works without.`,
    });
  }
  const { languages } = scorer;
  if (languages && !languages.includes(topic.language.split('-')[0])) {
    throw new InputError(
      `${scorer.name} works only on "${languages.join('", "')}" text, and this is "${topic.language}".`,
      { place, cure: 'Choose another scorer, or name the language if it was detected wrongly.' },
    );
  }
}

/** Checks the scorer's needs, waits for its `prefetch`, and binds it. */
export async function bindScorer(
  scorer: Scorer,
  topic: PreparedTopic,
  options?: { readonly signal?: AbortSignal },
): Promise<BoundScorer> {
  checkNeeds(scorer, topic);
  await scorer.prefetch?.(topic, options);
  return scorer.bind(topic);
}

/** Whether a scorer is a metric, that is, whether it reads references or a pyramid. */
export function seesReferences({ needs, uses = [] }: Pick<Scorer, 'needs' | 'uses'>): boolean {
  return [...needs, ...uses].some((need) => need === 'references' || need === 'pyramid');
}
