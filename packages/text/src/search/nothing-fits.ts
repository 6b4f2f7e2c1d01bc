import { InputError, LimitError, type PreparedTopic, type Selection } from '@theta/core';
import { limits } from '../limits.js';
import { isUnspaced } from '../tokens.js';
import type { Costs } from './budget.js';

/** Every sentence of a topic costs more than its budget. */
export class NothingFitsError extends InputError {}

const OVERLONG_RUN = new RegExp(`(?<!\\S)\\S{${4 * limits.tokenLength}}`);

/** Whether a sentence is more likely encoded data than words. */
export function isOverlong(text: string): boolean {
  return text.length > limits.tokenLength && OVERLONG_RUN.test(text) && !isUnspaced(text);
}

/** The error that explains why a topic has no summary. `items` are the candidate sentences. */
export function nothingFits(
  topic: PreparedTopic,
  { costs, limit, unit }: Costs,
  items: Selection,
): Error {
  const sentences = topic.sentences();
  if (items.length === 0 && sentences.some(({ text }) => isOverlong(text))) {
    return new LimitError(
      `The text runs past the limit of ${4 * limits.tokenLength} characters without a space.`,
      {
        cure: 'Check that it is prose, and not encoded data.',
      },
    );
  }
  if (items.length === 0) {
    return new InputError('There is no sentence to choose from.', {
      cure: 'Give a document with some words in it.',
    });
  }
  const shortest = items.reduce((best, item) => (costs[item] < costs[best] ? item : best));
  const { text, document, index } = sentences[shortest];
  const [needed, given] =
    unit === 'chars' ? [costs[shortest] - 1, limit - 1] : [costs[shortest], limit];
  const quoted = text.length > 80 ? `${text.slice(0, 79)}…` : text;
  return new NothingFitsError(
    `No sentence fits the budget of ${given}${unit === 'cost' ? '' : ` ${unit}`}. The shortest needs ${needed}: "${quoted}" (document ${topic.documents[document].id}, sentence ${index + 1}).`,
    { cure: `Raise the budget to ${needed} or more.` },
  );
}
