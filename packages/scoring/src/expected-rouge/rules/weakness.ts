import type { TopicAnalysis } from '../features/analysis.js';
import { Ending } from '../features/wording.js';
import { WEIGHTS } from './weights.js';

/** A spoken sentence needs this many content words to say something on its own. */
const FULL_UTTERANCE = 4;
/** In sentences. */
const SHORT_EXCHANGE = 60;
const HESITATION = /\b(?:u[hm]+|erm?|you know|i mean)\b/gi;

/**
 * The share of its worth that a sentence loses for telling little on its own: a question, a quotation
 * with no speaker, or speech that is terse, hesitant or broken off.
 */
export function weaknessOf({ topic, features }: TopicAnalysis, item: number): number {
  const { text, speaker, document } = topic.sentences()[item];
  const of = (name: string): number => (features[name] as Float32Array)[item];
  // In a thread's first message, or in a short exchange, a question is what the talk is about.
  const setsSubject =
    topic.documents.length > 1
      ? document === 0
      : !!speaker && topic.sentences().length < SHORT_EXCHANGE;
  let kept = of('ending') === Ending.question && !setsSubject ? 1 - WEIGHTS.question : 1;
  if (!speaker) return 1 - kept * (isBareQuotation(text) ? 1 - WEIGHTS.bareQuotation : 1);
  kept *= 1 - WEIGHTS.terse * Math.max(0, 1 - of('contentWords') / FULL_UTTERANCE);
  kept *= (1 - WEIGHTS.hesitation) ** (text.match(HESITATION)?.length ?? 0);
  // Chats go without capitals and stops throughout, so only one that has a capital must have a stop.
  const isBroken =
    text[0] !== text[0].toLowerCase() ? of('ending') === Ending.none : /[.,]$/.test(text);
  return 1 - kept * (isBroken ? 1 - WEIGHTS.brokenOff : 1);
}

/** All of it is in quotes, or it holds half a quotation, so nothing says who speaks. */
function isBareQuotation(text: string): boolean {
  const quotes = text.match(/["“”„«»]|``|''/g)?.length ?? 0;
  return quotes % 2 === 1 || (quotes === 2 && /^["“„«`].*["”“»']$/.test(text));
}
