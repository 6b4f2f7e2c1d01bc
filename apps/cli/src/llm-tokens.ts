// A budget in a language model's tokens. The tokenizer's tables are large, so they load on demand.
import { OptionError } from '@theta/core';
import { COUNT, choiceOption, numberOption } from '@theta/kit/flags';
import type { CustomBudget } from '@theta/text';
import type { Option } from 'commander';

const TOKENIZERS = {
  o200k_base: () => import('gpt-tokenizer/encoding/o200k_base'),
  o200k_harmony: () => import('gpt-tokenizer/encoding/o200k_harmony'),
  cl100k_base: () => import('gpt-tokenizer/encoding/cl100k_base'),
  p50k_base: () => import('gpt-tokenizer/encoding/p50k_base'),
  r50k_base: () => import('gpt-tokenizer/encoding/r50k_base'),
};
const DEFAULT_TOKENIZER = 'o200k_base';

/** The values of `llmTokenOptions`. */
export interface LlmTokenFlags {
  readonly llmTokens?: number;
  readonly tokenizer?: keyof typeof TOKENIZERS;
}

/** `--llm-tokens` and `--tokenizer`, for a command's group of budget flags. */
export function llmTokenOptions(): Option[] {
  return [
    numberOption('--llm-tokens <n>', "at most this many of a language model's tokens", COUNT)
      // Commander ignores a name that the command lacks.
      .conflicts(['words', 'sentences', 'chars', 'ratio']),
    choiceOption(
      '--tokenizer <name>',
      `how --llm-tokens counts (default: ${DEFAULT_TOKENIZER})`,
      Object.keys(TOKENIZERS),
    ),
  ];
}

/** The budget that `--llm-tokens` sets, if it is given. */
export async function llmTokenBudget({
  llmTokens,
  tokenizer,
}: LlmTokenFlags): Promise<CustomBudget | undefined> {
  if (llmTokens === undefined) {
    if (tokenizer === undefined) return undefined;
    throw new OptionError('--tokenizer says how to count --llm-tokens, which is not given.', {
      cure: 'Add --llm-tokens, or leave --tokenizer out.',
    });
  }
  const { countTokens } = await TOKENIZERS[tokenizer ?? DEFAULT_TOKENIZER]();
  // In a document, "<|endoftext|>" is ordinary text. By default the tokenizer refuses it.
  const options = { disallowedSpecial: new Set<string>() };
  return { limit: llmTokens, cost: (text) => countTokens(text, options) };
}
