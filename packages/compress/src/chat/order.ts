import type { Context } from '../context.js';
import { type Packing, withNeeds } from '../pack.js';
import { contentOf } from '../parts/part.js';
import { orderByChance } from '../ranking/by-chance.js';
import { correctionFinder } from './corrections.js';
import { type History, isUser } from './history.js';
import { isToolResult } from './messages.js';

/** An old sentence goes ahead of newer ones if its chance is at least this, and this share of the best. */
const RELEVANT = { chance: 0.03, share: 0.15 };
/** So many later sentences at most come along as corrections of one. */
const MOST_CORRECTIONS = 6;

/** A chat, cut into parts. Each of a message's texts is a chunk. */
export interface ChatContext extends Context, History {
  /** Each chunk's message, and each message's first frame. */
  readonly messageOf: readonly number[];
  readonly messageFrames: readonly number[];
}

/** Makes a tool call and its results need each other, and an answer need its question. */
export function linkMessages(chat: ChatContext, chances: Float64Array): void {
  const { parts, frames, messages, turns, openers, messageOf, messageFrames } = chat;
  const best = new Map<number, number>();
  for (const place of contentOf(parts)) {
    const message = messageOf[parts[place].chunk];
    if (chances[place] > (chances[best.get(message) ?? -1] ?? -1)) best.set(message, place);
  }
  for (const [chunk, frame] of frames.entries()) {
    const at = messageOf[chunk];
    const { needs } = parts[frame];
    if (frame !== messageFrames[at]) {
      needs.push(messageFrames[at]);
      continue;
    }
    if (at > 0 && isToolResult(messages[at])) needs.push(messageFrames[at - 1]);
    if (messages[at + 1] && isToolResult(messages[at + 1])) needs.push(messageFrames[at + 1]);
    const opener = openers[turns[at]];
    const isAnswer =
      opener !== undefined && (messages[at].role === 'assistant' || needs.length > 0);
    if (isAnswer) needs.push(best.get(opener) ?? messageFrames[opener]);
  }
}

/**
 * What bears on the query, each with its corrections; then the turns from the latest back. The
 * order ends with the first turn that cannot fit, so that no scraps of older ones fill the gaps.
 */
export function chatOrder(
  chat: ChatContext,
  packing: Packing,
  required: readonly number[],
  chances: Float64Array,
): number[] {
  const { parts, messages, turns, messageOf, messageFrames } = chat;
  const messageAt = (place: number): number => messageOf[parts[place].chunk];
  const turnOf = (place: number): number => turns[messageAt(place)];
  const byChance = orderByChance(packing, chances);
  const most = chances.reduce((a, b) => Math.max(a, b), 0);
  const least = Math.max(RELEVANT.chance, RELEVANT.share * most);
  const relevant = byChance.filter((place) => chances[place] >= least);

  const byTurn = chat.openers.map((): number[] => []);
  const stage = (place: number): number =>
    isUser(messages[messageAt(place)]) ? 0 : isToolResult(messages[messageAt(place)]) ? 2 : 1;
  for (const place of byChance.toSorted((a, b) => stage(a) - stage(b)))
    byTurn[turnOf(place)].push(place);
  // A message with no text, such as a picture, is kept by its frame alone.
  for (const frame of messageFrames) {
    if (parts[frame + 1]?.chunk !== parts[frame].chunk) byTurn[turnOf(frame)].push(frame);
  }

  const linkCorrections = correctionLinker(chat, turnOf, (place) => stage(place) < 2);
  const taken = new Set(required);
  let cost = packing.measure(required, parts);
  /** Takes these parts, and says whether they seem to fit. */
  const take = (places: readonly number[]): boolean => {
    const added = withNeeds(parts, places, taken);
    const total = added.reduce((sum, place) => sum + packing.estimates[place], cost);
    if (total > packing.limit) return false;
    for (const place of added) taken.add(place);
    cost = total;
    return true;
  };
  linkCorrections(relevant);
  for (const place of relevant) take([place]);
  let oldest = byTurn.length - 1;
  while (oldest > 0 && take(byTurn[oldest])) oldest--;
  // Of the oldest turn only some is kept, which must not be what a later sentence takes back.
  linkCorrections(byTurn[oldest].filter((place) => stage(place) < 2));
  return [...relevant, ...byTurn.slice(oldest).reverse().flat()];
}

/** Makes a function that makes parts, and what they need, need the latest sentences that may correct them. */
function correctionLinker(
  chat: ChatContext,
  turnOf: (place: number) => number,
  isSaid: (place: number) => boolean,
): (places: readonly number[]) => void {
  const { parts } = chat;
  const find = correctionFinder(chat, turnOf, contentOf(parts).filter(isSaid));
  const linked = new Set<number>();
  return (places) => {
    const waiting = new Set(withNeeds(parts, places, linked));
    for (const place of waiting) {
      if (parts[place].role !== 'content' || linked.has(place)) continue;
      linked.add(place);
      const corrections = find(place).slice(-MOST_CORRECTIONS);
      parts[place].needs.push(...corrections);
      for (const correction of corrections) waiting.add(correction);
    }
  };
}
