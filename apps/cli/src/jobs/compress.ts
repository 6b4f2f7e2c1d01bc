import { type CompressOptions, type CompressResult, compress } from '@theta/compress';
import { type Budget, InputError, OptionError, type Topic } from '@theta/core';
import { type NeuralFlags, neuralRelevance } from '@theta/kit/neural';
import { type LlmTokenFlags, llmTokenBudget } from '../llm-tokens.js';

export interface CompressJobFlags
  extends Budget,
    LlmTokenFlags,
    NeuralFlags,
    Pick<CompressOptions, 'query' | 'mark' | 'retriever' | 'wholeSentences' | 'language'> {}

export const GIVE_A_BUDGET = 'Give one of --llm-tokens, --words, --sentences, --chars and --ratio.';

/** The library's options. The budget is missing if no flag sets one. */
export async function compressOptions(flags: CompressJobFlags): Promise<Partial<CompressOptions>> {
  const { words, sentences, chars, ratio, query, mark, retriever, wholeSentences, language } =
    flags;
  const units = { words, sentences, chars, ratio };
  const given = Object.values(units).filter((amount) => amount !== undefined).length;
  if (given > 1) throw new OptionError('Several budgets are given.', { cure: GIVE_A_BUDGET });
  const budget = (await llmTokenBudget(flags)) ?? (given > 0 ? units : undefined);
  const relevance = await neuralRelevance(flags);
  return { budget, query, mark, retriever, wholeSentences, language, relevance };
}

export async function compressJob(
  flags: CompressJobFlags,
): Promise<(topic: Topic) => Promise<Omit<CompressResult, 'chunks'>>> {
  const options = await compressOptions(flags);
  return async (topic) => {
    const { budget = topic.budget, query = topic.query, language = topic.language } = options;
    if (!budget) throw new InputError('This topic has no budget.', { cure: GIVE_A_BUDGET });
    const { chunks: _, ...outcome } = await compress(topic.documents ?? [], {
      ...options,
      ...{ budget, query, language },
    });
    return outcome;
  };
}
