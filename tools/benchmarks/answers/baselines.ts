// What a developer would write instead of `compress`. Their titles cost them nothing.
import type { PreparedTopic } from '@theta/core';
import { countWords, getLanguage, wordCountsOf, wordsOf } from '@theta/text/light';

/** Each gives the topic's sentences, the most wanted first. */
const ORDERS: Readonly<Record<string, (topic: PreparedTopic) => number[]>> = {
  Truncation: (topic) => [...topic.sentences().keys()],
  'BM25 sentences': (topic) => byBm25(topic, sentencesOf(topic), false),
  'BM25 sentences with titles': (topic) => byBm25(topic, sentencesOf(topic), true),
  'BM25 passages with titles': (topic) => byBm25(topic, paragraphsOf(topic), true),
};

/** Each baseline's text. The last sentence is cut at the budget, which keeps more answers than to drop it. */
export function baselines(topic: PreparedTopic): Record<string, (words: number) => string> {
  const cut = (order: number[], words: number): string => {
    let room = words;
    const kept: string[] = [];
    for (const item of order) {
      let { text } = topic.sentences()[item];
      while (countWords(text) > room) text = text.replace(/\s*(?:[!-\u2fff]+|[\s\S])$/, '');
      kept.push(text);
      room -= wordCountsOf(topic)[item];
      if (room <= 0) break;
    }
    return kept.join('\n');
  };
  return Object.fromEntries(
    Object.entries(ORDERS).map(([name, orderOf]) => {
      const order = orderOf(topic);
      return [name, (words) => cut(order, words)];
    }),
  );
}

function sentencesOf(topic: PreparedTopic): number[][] {
  return topic.sentences().map((_, item) => [item]);
}

function paragraphsOf(topic: PreparedTopic): number[][] {
  const groups = new Map<string, number[]>();
  topic.sentences().forEach(({ document, block }, item) => {
    const key = `${document} ${block}`;
    groups.set(key, [...(groups.get(key) ?? []), item]);
  });
  return [...groups.values()];
}

/** Okapi BM25 with k1 = 1.2 and b = 0.75, on stems or, where there is no stemmer, five letters. */
function byBm25(topic: PreparedTopic, groups: number[][], withTitles: boolean): number[] {
  const sentences = topic.sentences();
  const hasStems = getLanguage(topic.language).stemmer !== 'none';
  const termsIn = (text: string): string[] =>
    wordsOf(topic)
      .read(text)
      .flatMap(({ stem, stop }) => (stop ? [] : hasStems ? stem : stem.slice(0, 5)));
  const texts = groups.map((items) => {
    const title = withTitles ? topic.documents[sentences[items[0]].document].title : '';
    return termsIn([title, ...items.map((item) => sentences[item].text)].join(' '));
  });
  const mean = texts.flat().length / texts.length;
  const scores = texts.map(() => 0);
  for (const term of new Set(termsIn(topic.query ?? ''))) {
    const counts = texts.map((terms) => terms.filter((other) => other === term).length);
    const holders = counts.filter(Boolean).length;
    const idf = Math.log(1 + (texts.length - holders + 0.5) / (holders + 0.5));
    counts.forEach((count, i) => {
      scores[i] += (idf * count) / (count + 1.2 * (0.25 + (0.75 * texts[i].length) / mean));
    });
  }
  return [...groups.keys()].sort((a, b) => scores[b] - scores[a]).flatMap((i) => groups[i]);
}
