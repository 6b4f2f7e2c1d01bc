import type { Document, Topic } from '@theta/core';
import { resolveScorer, type ScorerFlags } from '@theta/kit/scorers';
import {
  NothingFitsError,
  type SummarizeOptions,
  type SummaryResult,
  summarizeTopic,
} from '@theta/summarize';
import { type LlmTokenFlags, llmTokenBudget } from '../llm-tokens.js';
import type { InputFlags, SearchFlags } from '../options.js';
import { searchOptions } from './search-options.js';

export interface SummarizeJobFlags extends SearchFlags, InputFlags, ScorerFlags, LlmTokenFlags {
  readonly theta: string;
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

export async function summarizeOptions(flags: SummarizeJobFlags): Promise<SummarizeOptions> {
  const { query, background, minWords, fragments, ranking, population } = flags;
  const tokens = await llmTokenBudget(flags);
  return {
    ...(await searchOptions(flags)),
    ...{ query, background, minWords, fragments, ranking, pinned: flags.pin, banned: flags.ban },
    ...(tokens && {
      budget: tokens.limit,
      cost: Object.assign(tokens.cost, { id: flags.tokenizer }),
    }),
    rerank: flags.rerank && (await resolveScorer(flags.rerank, flags)),
    population,
    // Left to the library, the default spares the start-up of the metrics package.
    theta:
      flags.theta === 'default' && !flags.plugin
        ? undefined
        : await resolveScorer(flags.theta, flags),
  };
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
