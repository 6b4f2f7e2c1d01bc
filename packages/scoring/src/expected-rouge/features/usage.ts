import type { TopicAnalysis } from './analysis.js';
import { Mark } from './marks.js';
import { column, emptyColumns, type Features, gather } from './table.js';

/** The features of sentences that an n-gram takes the mean of, over its occurrences. */
const INHERITED = [
  'depth',
  'centrality',
  'personal',
  'reported',
  'length',
  'match',
  'matchAround',
  'knownPhrases',
];

/** How the sources use some of their words (`n` 1) or bigrams (2), given each sentence's score. */
export function usageFeatures(
  { topic, ngrams, marks, features }: TopicAnalysis,
  n: 1 | 2,
  chosen: Int32Array,
  scores: Float32Array,
): Features {
  const terms = n === 1 ? ngrams.words : ngrams.bigrams;
  const size = chosen.length;
  const rows = new Int32Array(terms.size).fill(-1);
  for (let row = 0; row < size; row++) rows[chosen[row]] = row;
  const inherited = emptyColumns(size, INHERITED);
  const [sums, parts] = [Object.values(inherited), INHERITED.map((name) => features[name])];
  const means = emptyColumns(size, [
    'meanScore',
    'place',
    'afterPause',
    'beforePause',
    'joined',
    'capital',
    'quoted',
    'bracketed',
  ]);
  const others = emptyColumns(size, [
    'bestScore',
    'scoreMass',
    'openings',
    'earliness',
    'span',
    'neighbours',
  ]);
  const { bestScore, scoreMass, openings, earliness, span, neighbours } = others;
  const lastDocument = new Int32Array(size).fill(-1);
  const firstItem = new Int32Array(size).fill(-1);
  const pairCounts = ngrams.bigrams.counts;
  const documents = topic.documents.length;
  const own = new Float32Array(parts.length);

  topic.sentences().forEach(({ document, index }, item) => {
    const ids = terms.sentences[item];
    const pairs = ngrams.bigrams.sentences[item];
    const score = scores[item];
    const signs = marks[item];
    for (let j = 0; j < parts.length; j++) own[j] = (parts[j] as Float32Array)[item];
    for (let i = 0; i < ids.length; i++) {
      const row = rows[ids[i]];
      if (row < 0) continue;
      for (let j = 0; j < own.length; j++) sums[j][row] += own[j];
      const last = i + n - 1 < signs.length ? signs[i + n - 1] : 0;
      const next = i + n < signs.length ? signs[i + n] : Mark.pause;
      means.meanScore[row] += score;
      means.place[row] += i / ids.length;
      if (last & Mark.pause) means.afterPause[row]++;
      if (next & Mark.pause) means.beforePause[row]++;
      if (last & Mark.joined) means.joined[row]++;
      if (last & Mark.capital) means.capital[row]++;
      if (last & Mark.quoted) means.quoted[row]++;
      if (last & Mark.bracketed) means.bracketed[row]++;
      if (score > bestScore[row]) bestScore[row] = score;
      scoreMass[row] += score * score;
      // The bigrams on either side show whether it is part of a longer phrase that recurs.
      const before = i > 0 ? pairCounts[pairs[i - 1]] : 1;
      const after = i + n - 1 < pairs.length ? pairCounts[pairs[i + n - 1]] : 1;
      if (before * after > neighbours[row]) neighbours[row] = before * after;
      if (firstItem[row] < 0) firstItem[row] = item;
      span[row] = (item - firstItem[row]) / scores.length;
      if (lastDocument[row] === document) continue;
      lastDocument[row] = document;
      if (index === 0) openings[row] += 1 / documents;
      earliness[row] += 1 / (1 + index / 2) / documents;
    }
  });
  const count = gather(terms.counts, chosen);
  for (const values of [...sums, ...Object.values(means)]) {
    for (let row = 0; row < size; row++) values[row] /= count[row];
  }
  const mass = scores.reduce((sum, score) => sum + score * score, 0);
  return {
    ...inherited,
    ...means,
    ...others,
    count,
    massShare: column(size, (row) => scoreMass[row] / mass),
    documentShare: column(size, (row) => (terms.documentCounts[chosen[row]] - 1) / documents),
    sentenceShare: column(size, (row) => terms.sentenceCounts[chosen[row]] / scores.length),
  };
}
