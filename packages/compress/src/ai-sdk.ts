import { InputError } from '@theta/core';
import type { LanguageModelMiddleware } from 'ai';
import { type ChatOptions, type ChatResult, compressChat } from './chat/compress-chat.js';

/** The options of `compressMiddleware`: those of `compressChat`. */
export interface CompressMiddlewareOptions extends ChatOptions {
  /** Gets the result for each call of the model, with its cost and warnings. */
  readonly onResult?: (result: ChatResult) => void;
}

/**
 * AI SDK middleware that cuts each prompt as `compressChat` does. If not even the system messages
 * and the last request fit, the call fails, since a model cannot be sent an empty prompt.
 */
export function compressMiddleware({
  onResult,
  ...options
}: CompressMiddlewareOptions): LanguageModelMiddleware {
  return {
    specificationVersion: 'v3',
    async transformParams({ params }) {
      const result = await compressChat(params.prompt, options);
      onResult?.(result);
      if (!result.empty) return { ...params, prompt: result.messages };
      throw new InputError(result.empty.message, { cure: 'Raise the budget.' });
    },
  };
}
