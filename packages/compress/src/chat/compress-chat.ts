import { checkNumber, OptionError } from '@theta/core';
import { contextOf, estimatesOf } from '../context.js';
import { meterOf } from '../meter.js';
import { checkOptions, signatureOf } from '../options.js';
import { pack, withNeeds } from '../pack.js';
import { excerptsOf } from '../parts/join.js';
import { contentOf } from '../parts/part.js';
import { chancesOf } from '../ranking/chances.js';
import type { CommonOptions, Empty, Outcome } from '../types.js';
import { type History, historyOf, isUser, lastRequest, pinChoices } from './history.js';
import { checkMessages, type Message, replaceTexts, textsOf, transcribe } from './messages.js';
import { type ChatContext, chatOrder, linkMessages } from './order.js';

/** The options of `compressChat`. The query is the user's last message unless given, and the mark `[…]`. */
export interface ChatOptions extends CommonOptions {
  /** How many of the latest turns stay whole, if they fit. A turn opens with the user's message. Default 2. */
  readonly keepTurns?: number;
}

/** What `compressChat` gives. Its `text` is a transcript of the messages. */
export interface ChatResult<Own extends Message = Message> extends Outcome {
  /** The messages that are left, in their order and format. Those left whole are the same objects. */
  readonly messages: Own[];
}

const MARK = '[…]';
/** So much of the user's message is the title of the answers to it, for the θ. */
const TITLE_LENGTH = 150;

/**
 * Cuts a chat's history to a budget. System messages and the latest turns stay, and a tool call stays
 * or goes with its results. Of the rest, what bears on the last request is kept, then the most recent.
 */
export async function compressChat<Own extends Message>(
  messages: readonly Own[],
  options: ChatOptions,
): Promise<ChatResult<Own>> {
  checkOptions(options, ['keepTurns']);
  checkMessages(messages);
  const keepTurns = checkNumber('keepTurns', options.keepTurns ?? 2, { min: 1, integer: true });
  const meter = meterOf(options);
  if (meter.unit === 'sentences') {
    throw new OptionError("A chat's budget cannot be in sentences.", {
      cure: 'Give it in words, characters or tokens.',
    });
  }
  const write = (kept: readonly Message[]): string => kept.map(transcribe).join('\n\n');
  const originalCost = meter.count(write(messages));
  const limit = meter.limitFor(originalCost);
  const finish = (kept: readonly Own[], warnings: string[] = []): ChatResult<Own> => {
    const text = write(kept);
    const signature = signatureOf(options, meter, limit, { keepTurns });
    const cost = kept.length > 0 ? meter.count(text) : 0;
    return { text, messages: [...kept], cost, originalCost, limit, warnings, signature };
  };
  const empty = (reason: Empty['reason'], message: string): ChatResult<Own> => ({
    ...finish([]),
    empty: { reason, message },
  });
  if (messages.length === 0) return empty('no-input', 'There are no messages.');
  if (originalCost <= limit) return finish(messages);

  const history = historyOf(messages);
  const request = lastRequest(history);
  const settings = { ...options, query: options.query ?? request.join(' ') };
  const choices = [...pinChoices(history, keepTurns)];
  let needed = 0;
  for (const pinned of choices) {
    needed = meter.count(write(messages.filter((_, at) => pinned[at])));
    if (needed > limit) continue;
    const chat = chatContextOf(history, pinned, settings);
    const { parts, messageOf, messageFrames, turns, openers } = chat;
    const messagesOf = (kept: Iterable<number>): Own[] =>
      keptMessages(messages, chat, pinned, kept, options.mark ?? MARK);
    const measure = (kept: Iterable<number>): number => meter.count(write(messagesOf(kept)));
    const asked = contentOf(parts).filter(
      (place) =>
        messageOf[parts[place].chunk] === openers.at(-1) && request.includes(parts[place].text),
    );
    const latest = messageFrames.filter((_, at) => pinned[at] || turns[at] === openers.length - 1);

    const { chances, isInformed } = await chancesOf(chat.topic, parts, options);
    if (!isInformed) chances.fill(0);
    linkMessages(chat, chances);
    const required = withNeeds(parts, [...latest, ...asked]);
    needed = measure(required);
    if (needed > limit) continue;
    const estimates = estimatesOf(chat, meter, (chunk) =>
      messageOf[chunk] === messageOf[chunk - 1] ? '' : write(messagesOf([chat.frames[chunk]])),
    );
    const packing = { parts, estimates, measure, limit };
    const kept = pack(packing, required, chatOrder(chat, packing, required, chances));
    const warning = 'The latest turns did not fit the budget, so they were cut too.';
    return finish(messagesOf(kept), pinned === choices[0] ? [] : [warning]);
  }
  const message = `The system messages and the last request cost ${needed}, and the budget is ${limit}.`;
  return empty('pinned-over-budget', message);
}

function chatContextOf(history: History, pinned: boolean[], options: CommonOptions): ChatContext {
  const { messages, turns, openers } = history;
  const chunks = messages.flatMap((message, at) => {
    const opener = isUser(message) ? undefined : messages[openers[turns[at]] ?? -1];
    // The current request would match itself.
    const isTitled = opener && turns[at] < openers.length - 1;
    const title = isTitled ? textsOf(opener).join(' ').slice(0, TITLE_LENGTH) : undefined;
    const texts = textsOf(message);
    return (texts.length > 0 ? texts : ['']).map((text) => ({
      text,
      title,
      pinned: pinned[at],
      at,
    }));
  });
  const context = contextOf(chunks, options);
  const messageOf = chunks.map(({ at }) => at);
  const messageFrames = context.frames.filter((_, i) => messageOf[i] !== messageOf[i - 1]);
  return { ...context, ...history, messageOf, messageFrames };
}

/** The messages that have a part among `kept`. A tool's result that lost all its text gets the mark. */
function keptMessages<Own extends Message>(
  messages: readonly Own[],
  { topic, parts, messageOf, messageFrames }: ChatContext,
  pinned: readonly boolean[],
  kept: Iterable<number>,
  mark: string,
): Own[] {
  const excerpts = excerptsOf(topic.documents, parts, kept, mark);
  return Array.from(new Set(Array.from(excerpts.keys(), (chunk) => messageOf[chunk])), (at) => {
    if (pinned[at]) return messages[at];
    let chunk = parts[messageFrames[at]].chunk;
    let isWhole = true;
    const message = replaceTexts(messages[at], (text, isResult) => {
      const left = excerpts.get(chunk++)?.text || (isResult && text ? mark || MARK : '');
      isWhole &&= left === text;
      return left;
    });
    return isWhole ? messages[at] : message;
  });
}
