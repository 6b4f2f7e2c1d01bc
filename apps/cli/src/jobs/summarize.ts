import type { Document, Topic } from '@theta/core';
import { type NeuralFlags, neuralEmbed, neuralMetrics, neuralRelevance } from '@theta/kit/neural';
import { resolveScorer, type ScorerFlags } from '@theta/kit/scorers';
import {
  NothingFitsError,
  type SummarizeOptions,
  type SummaryResult,
  summarizeTopic,
} from '@theta/summarize';
import { openCache } from '../cache.js';
import { type LlmTokenFlags, llmTokenBudget } from '../llm-tokens.js';
import type { CacheFlags, InputFlags, SearchFlags } from '../options.js';
import { searchOptions } from './search-options.js';

export interface SummarizeJobFlags
  extends SearchFlags,
    InputFlags,
    ScorerFlags,
    LlmTokenFlags,
    CacheFlags,
    Pick<NeuralFlags, 'neural'> {
  readonly theta: string;
  /** The value of `--threads` for a neural model. */
  readonly modelThreads?: number;
  readonly rerank?: string;
  readonly population?: number;
  readonly query?: string;
  readonly background?: readonly Document[];
  readonly pin?: readonly number[];
  readonly ban?: readonly number[];
  readonly minWords?: number;
  readonly fragments?: boolean;
  readonly ranking?: boolean;
}

export async function summarizeOptions(given: SummarizeJobFlags): Promise<SummarizeOptions> {
  const flags = { ...given, threads: given.modelThreads };
  const { query, background, minWords, fragments, ranking, population, timeout } = flags;
  const tokens = await llmTokenBudget(flags);
  // The library resolves these names itself, which avoids loading the metrics package.
  const byName = flags.neural || (flags.theta === 'default' && !flags.plugin);
  return {
    ...(await searchOptions(flags)),
    ...{ query, background, minWords, fragments, ranking, pinned: flags.pin, banned: flags.ban },
    ...(tokens && {
      budget: tokens.limit,
      cost: Object.assign(tokens.cost, { id: flags.tokenizer }),
    }),
    theta: byName ? flags.theta : await resolveScorer(flags.theta, flags),
    rerank: flags.rerank && (await resolveScorer(flags.rerank, flags)),
    ...{ population, timeout, cache: await openCache(flags) },
    ...(flags.theta === 'embedding'
      ? { embed: await neuralEmbed(flags) }
      : { relevance: await neuralRelevance(flags) }),
  };
}

/**
 * Whether the job uses a neural model or a judge, which must be loaded once, on the main thread.
 */
export function usesModel({
  theta,
  rerank,
  neural,
}: Pick<SummarizeJobFlags, 'theta' | 'rerank' | 'neural'>): boolean {
  return (
    neural === true ||
    [theta, rerank].some((name = '') => name === 'llm-judge' || name in neuralMetrics)
  );
}

/** A topic of a data set gets a summary or, if nothing fits its budget, the reason. */
export type TopicSummary = SummaryResult | { readonly nothingFits: string };

export async function summarizeJob(
  flags: SummarizeJobFlags,
): Promise<(topic: Topic) => Promise<TopicSummary>> {
  const options = await summarizeOptions(flags);
  return (topic) =>
    summarizeTopic(topic, options).catch((error) => {
      if (error instanceof NothingFitsError) return { nothingFits: error.problem };
      throw error;
    });
}
