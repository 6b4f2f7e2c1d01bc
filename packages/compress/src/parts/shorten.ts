import type { PreparedTopic } from '@theta/core';
import { countWords, getLanguage, tokenize } from '@theta/text/light';
import type { Part } from './part.js';

/** The fewest words of a sentence that may be shortened, and of what is left of it. */
const WORDS = { sentence: 20, stretch: 8 };
/** What a stretch's worth is multiplied by if it ends inside a clause, or may have lost the subject. */
const DISCOUNT = { midClause: 0.9, lateStart: 0.7 };
/** A word this far from the nearest of the query's counts half. */
const HALF_DISTANCE = 8;
const WORD = /[^\s，、；：]+[，、；：]?/g;
const CLAUSE_END = /[,;:—–，、；：،؛]$/;

/**
 * The stretch of a long sentence that is likeliest to hold the answer and costs at most `room`,
 * with its share of the sentence's worth. It starts where a clause does, so that no "not" is lost.
 */
export function shorten(
  topic: PreparedTopic,
  part: Part,
  room: number,
  estimate: (piece: string) => number,
): { part: Part; share: number } | undefined {
  const sentence = topic.documents[part.chunk].text.slice(part.start, part.end);
  if (countWords(sentence) < WORDS.sentence) return undefined;
  const words = [...sentence.matchAll(WORD)];
  const ends = words.map(({ 0: word, index }) => index + word.length);
  const { sizes, worths } = weigh(
    topic,
    words.map(([word]) => word),
  );
  const costs = [0, ...ends.map((end) => estimate(sentence.slice(0, end)))];
  const isBoundary = (at: number): boolean =>
    at === 0 || at === words.length || CLAUSE_END.test(words[at - 1][0]);

  let best = { from: 0, to: 0, share: 0 };
  for (let from = 0; from < words.length; from++) {
    if (!isBoundary(from)) continue;
    for (let to = from + 1; to <= words.length && costs[to] - costs[from] <= room; to++) {
      const worth = (worths[to] - worths[from]) / worths[words.length];
      const share =
        worth * (isBoundary(to) ? 1 : DISCOUNT.midClause) * (from === 0 ? 1 : DISCOUNT.lateStart);
      if (share > best.share && sizes[to] - sizes[from] >= WORDS.stretch)
        best = { from, to, share };
    }
  }
  const { from, to, share } = best;
  if (share === 0) return undefined;
  const span = { start: part.start + (from && words[from].index), end: part.start + ends[to - 1] };
  return { part: { ...part, ...span, lostStart: from > 0, lostEnd: to < words.length }, share };
}

/** Running totals of the tokens, and of their worth: content words near the query's count most. */
function weigh(topic: PreparedTopic, words: string[]): { sizes: number[]; worths: number[] } {
  const { stopwords } = getLanguage(topic.language);
  const isContent = (token: string): boolean => !stopwords.has(token);
  // Five letters stand in for a stem, in any language.
  const asked = new Set(
    tokenize(topic.query ?? '')
      .filter(isContent)
      .map((token) => token.slice(0, 5)),
  );
  const tokens = words.map((word) => tokenize(word));
  const hits = [...words.keys()].filter((at) =>
    tokens[at].some((token) => asked.has(token.slice(0, 5))),
  );
  const [sizes, worths] = [[0], [0]];
  tokens.forEach((own, at) => {
    const nearness = hits.reduce(
      (sum, hit) => sum + 0.5 ** (Math.abs(hit - at) / HALF_DISTANCE),
      0.1,
    );
    sizes.push(sizes[at] + own.length);
    worths.push(worths[at] + nearness * own.filter(isContent).length);
  });
  return { sizes, worths };
}
