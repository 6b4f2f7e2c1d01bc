import type { TopicAnalysis } from '../features/analysis.js';
import { Ending } from '../features/wording.js';
import { WEIGHTS } from './weights.js';

/** A spoken sentence needs this many content words to say something on its own. */
const FULL_UTTERANCE = 5;
const HESITATION = /\b(?:u[hm]+|erm?|you know|i mean)\b/gi;
/** All of it is in quotes, so nothing says who speaks. */
const BARE_QUOTATION = /^(?:["“„«]|``)[^"“”«»`]*(?:["”“»]|'')$/;

/**
 * The share of its worth that a sentence loses for telling little on its own: a question, a quotation
 * with no speaker, or speech that is terse, hesitant or broken off.
 */
export function weaknessOf({ topic, features }: TopicAnalysis, item: number): number {
  const { text, speaker, document } = topic.sentences()[item];
  const of = (name: string): number => (features[name] as Float32Array)[item];
  // The first message of a thread asks what the others answer.
  const opensThread = document === 0 && topic.documents.length > 1;
  let kept = of('ending') === Ending.question && !opensThread ? 1 - WEIGHTS.question : 1;
  if (!speaker) return 1 - kept * (BARE_QUOTATION.test(text) ? 1 - WEIGHTS.bareQuotation : 1);
  kept *= Math.min(1, of('contentWords') / FULL_UTTERANCE) ** 0.7;
  kept *= (1 - WEIGHTS.hesitation) ** (text.match(HESITATION)?.length ?? 0);
  // Chats go without capitals and stops throughout, so only one that has a capital must have a stop.
  const isBroken =
    text[0] !== text[0].toLowerCase() ? of('ending') === Ending.none : /[.,]$/.test(text);
  return 1 - kept * (isBroken ? 1 - WEIGHTS.brokenOff : 1);
}
