import type { PreparedTopic } from '@theta/core';
import { blocksOf } from '@theta/text/light';

/** The share of a question's or a lead-in's chance that passes to what follows it. */
const SHARE = 0.8;
/** A reply's later sentences, and a list's later items, get this much of what the last one got. */
const DECAY = { reply: 0.5, list: 0.9 };

/**
 * Raises the chances of what a matching sentence only introduces: the reply to a question, and the
 * list, table or code after a lead-in. These seldom repeat the query, and the training data has none.
 */
export function passToFollowUps(topic: PreparedTopic, chances: Float64Array): Float64Array {
  const sentences = topic.sentences();
  const blocks = blocksOf(topic);
  const raised = chances.slice();
  let [reply, list] = [0, 0];
  sentences.forEach(({ text, document, block = 0 }, item) => {
    if (document !== sentences[item - 1]?.document) [reply, list] = [0, 0];
    const kind = blocks[document][block]?.kind;
    const isListed = kind === 'item' || kind === 'table' || kind === 'code';
    raised[item] = Math.max(chances[item], reply, isListed ? list : 0);
    reply = /[?？؟:：]\W{0,2}$/.test(text.slice(-3)) ? SHARE * raised[item] : DECAY.reply * reply;
    list = isListed ? DECAY.list * list : Math.max(reply, DECAY.reply * chances[item]);
  });
  return raised;
}
