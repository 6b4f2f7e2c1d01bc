import { splitSentences } from '@theta/text/light';
import { isSystem, isToolResult, type Message, textsOf } from './messages.js';

/** A chat's messages, and how they belong together. */
export interface History {
  readonly messages: readonly Message[];
  /** Each message's turn, from 0. A turn is what the user says, and all that answers it. */
  readonly turns: readonly number[];
  /** For each turn, the user's message that opens it. The first turn may have none. */
  readonly openers: readonly (number | undefined)[];
}

export function historyOf(messages: readonly Message[]): History {
  const openers: (number | undefined)[] = [undefined];
  const turns = messages.map((message, at) => {
    if (isUser(message)) openers.push(at);
    return openers.length - 1;
  });
  return { messages, turns, openers };
}

export function isUser(message: Message): boolean {
  return message.role === 'user' && !isToolResult(message);
}

/** The last thing that the user asked. In a long message, that stands at its start or its end. */
export function lastRequest({ messages, openers }: History): string[] {
  const message = messages[openers.at(-1) ?? -1];
  const sentences = splitSentences(message ? textsOf(message).join('\n\n') : '');
  const texts = sentences.map(({ text }) => text);
  if (texts.length <= 4) return texts;
  const questions = [...texts.slice(0, 2), ...texts.slice(-2)].filter((one) => /[?？؟]$/.test(one));
  return questions.length > 0 ? questions : [texts[0], texts[texts.length - 1]];
}

/**
 * Which messages to keep whole, from the most that is asked for down to the least: the system's and
 * the latest turns, then fewer turns, then the user's last message, then only the system's.
 */
export function* pinChoices(
  { messages, turns, openers }: History,
  keepTurns: number,
): Generator<boolean[]> {
  const last = openers.length - 1;
  for (let count = Math.min(keepTurns, openers.length); count >= 1; count--) {
    yield messages.map((message, at) => isSystem(message) || turns[at] > last - count);
  }
  yield messages.map((message, at) => isSystem(message) || at === openers[last]);
  yield messages.map(isSystem);
}
