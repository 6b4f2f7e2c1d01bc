import type { PreparedTopic, Selection } from '@theta/core';
import type { Name } from './names.js';

/** The subject of a reply to a mail. */
const REPLY = /^(?:re|aw|fwd?): /i;

/**
 * The order in which a selection reads best. A document's sentences stay together and in their
 * order, and a thread keeps the order of its messages. Otherwise the summary opens with a sentence
 * that opens its document, and a name is introduced before it is used.
 */
export function readingOrder(
  topic: PreparedTopic,
  selection: Selection,
  scores: Float32Array,
  names: readonly Name[],
): Selection {
  const sentences = topic.sentences();
  const inSourceOrder = selection.toSorted((a, b) => a - b);
  const isThread =
    inSourceOrder.some((item) => sentences[item].speaker) ||
    topic.documents.some(({ title = '' }) => REPLY.test(title));
  if (isThread) return inSourceOrder;

  const groups = new Map<number, number[]>();
  for (const item of inSourceOrder) {
    const { document } = sentences[item];
    groups.set(document, [...(groups.get(document) ?? []), item]);
  }
  const inOrder = [...groups.values()];
  const opener = inOrder.find(([item]) => sentences[item].index === 0 && scores[item] > 0.5);
  const chosen = new Set(selection);
  const ordered = new Set<number[]>();
  const visited = new Set<number[]>();
  const place = (group: number[]): void => {
    if (visited.has(group)) return;
    visited.add(group);
    for (const { introductions, uses } of inPlay) {
      const holders = introductions.map((item) => groups.get(sentences[item].document) ?? []);
      if (uses.some((item) => group.includes(item)) && !holders.some((one) => visited.has(one))) {
        place(holders[0]);
      }
    }
    ordered.add(group);
  };
  const inPlay = names
    .map(({ introductions, uses }) => ({
      introductions: introductions.filter((item) => chosen.has(item)),
      uses: uses.filter((item) => chosen.has(item)),
    }))
    .filter(({ introductions, uses }) => introductions.length > 0 && uses.length > 0);
  for (const group of opener ? [opener, ...inOrder] : inOrder) place(group);
  return [...ordered].flat();
}
