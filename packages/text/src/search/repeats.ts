import type { PreparedTopic, Selection } from '@theta/core';
import { mapInSteps, type Steps } from '../steps.js';
import { wordSteps } from '../terms/words.js';
import { isOverlong } from './nothing-fits.js';
import { stemsIn } from './query.js';

/** Symbols that are no part of a word, but change a number or a name: "-5", "$5", "1.5", "C++". */
const SIGNS = /[$€£¥%<>≤≥≠+#]|(?<!\w)[-−](?=\d)|(?<=\d)[.,](?=\d)/g;

/**
 * Keeps one of each group of sentences with the same words and speaker: the first, or the one whose
 * document's title best matches the query. Groups with a pinned or banned member are left out.
 */
export function* distinctSentences(
  topic: PreparedTopic,
  pinned: Selection,
  banned: Selection,
): Steps<number[]> {
  const words = yield* wordSteps(topic);
  const sentences = topic.sentences();
  const keys = yield* mapInSteps(sentences, ({ text, speaker = '' }, item) =>
    words.sentences[item].length === 0 || isOverlong(text)
      ? ''
      : `${words.sentences[item].join()} ${text.match(SIGNS) ?? ''} ${speaker}`,
  );
  const queryStems = stemsIn(words, topic.query);
  const titleMatches = topic.documents.map(({ title }) =>
    queryStems.size > 0
      ? [...stemsIn(words, title)].filter((stem) => queryStems.has(stem)).length
      : 0,
  );
  const match = (item: number): number => titleMatches[sentences[item].document];
  const settled = new Set(['', ...[...pinned, ...banned].map((item) => keys[item])]);
  const best = new Map<string, number>();
  yield* mapInSteps(keys, (key, item) => {
    const current = best.get(key);
    if (!settled.has(key) && (current === undefined || match(item) > match(current)))
      best.set(key, item);
  });
  return [...best.values()].sort((a, b) => a - b);
}
