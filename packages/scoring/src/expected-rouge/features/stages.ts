// The inputs of the three stages: sentences, then words, then bigrams. Each reads the one before.
import { sum } from '../../numbers.js';
import { keysOf, type LexiconColumns, lookUp, type NgramLexicon } from '../lexicon.js';
import type { TopicAnalysis } from './analysis.js';
import { column, type Features, gather, maxOver, meanOver, relative } from './table.js';
import { usageFeatures } from './usage.js';

/** @internal A topic with what a lexicon says of its words and of its bigrams. */
export interface LexicalAnalysis extends TopicAnalysis {
  readonly lexical: readonly [LexiconColumns, LexiconColumns];
}

/** @internal The n-grams of the best sentences. Only these are worth a prediction of their own. */
export interface Shortlist {
  /** Each sentence's score, with 1 for the best. */
  readonly scores: Float32Array;
  /** How many words the summary has. */
  readonly budget: number;
  readonly words: Int32Array;
  readonly bigrams: Int32Array;
}

/** @internal Looks up a topic's n-grams. */
export function withLexicon(analysis: TopicAnalysis, lexicon: NgramLexicon): LexicalAnalysis {
  const [words, bigrams] = keysOf(analysis.ngrams);
  return { ...analysis, lexical: [lookUp(lexicon, words), lookUp(lexicon, bigrams)] };
}

/** @internal The first stage's input: a row for each sentence. */
export function sentenceFeatures({ features, ngrams, lexical }: LexicalAnalysis): Features {
  const [words, bigrams] = [ngrams.words.sentences, ngrams.bigrams.sentences];
  const [ofWords, ofBigrams] = lexical;
  return {
    ...features,
    wordCue: meanOver(words, ofWords.cue),
    bestWordCue: maxOver(words, ofWords.cue),
    wordUptake: meanOver(words, ofWords.uptake),
    phraseCue: meanOver(bigrams, ofBigrams.cue),
    bestPhraseCue: maxOver(bigrams, ofBigrams.cue),
    phraseUptake: meanOver(bigrams, ofBigrams.uptake),
    phraseRate: meanOver(bigrams, ofBigrams.rate),
  };
}

/** The shortlist takes this many words of the best sentences, and so many more for each of the budget. */
const [LEAST_WORDS, WORDS_PER_BUDGET] = [600, 6];

/** @internal The n-grams of the sentences that score best. */
export function shortlistOf(
  { ngrams, lengths }: TopicAnalysis,
  predicted: ArrayLike<number>,
  budget: number,
): Shortlist {
  const scores = relative(Float32Array.from(predicted));
  let room = LEAST_WORDS + WORDS_PER_BUDGET * budget;
  const best: number[] = [];
  for (const item of [...scores.keys()].sort((a, b) => scores[b] - scores[a])) {
    if (room <= 0) break;
    room -= lengths[item];
    best.push(item);
  }
  const [words, bigrams] = [ngrams.words, ngrams.bigrams].map(({ sentences, size }) => {
    const seen = new Uint8Array(size);
    const chosen: number[] = [];
    for (const item of best) {
      const ids = sentences[item];
      for (let i = 0; i < ids.length; i++) {
        if (!seen[ids[i]]) chosen.push(ids[i]);
        seen[ids[i]] = 1;
      }
    }
    return Int32Array.from(chosen);
  });
  return { scores, budget, words, bigrams };
}

/** @internal The second stage's input: a row for each word of the shortlist. */
export function wordFeatures(analysis: LexicalAnalysis, shortlist: Shortlist): Features {
  const { traits, query, known, lexical } = analysis;
  const { inQuery, inTitles, inHeadings } = query;
  return {
    ...usageFeatures(analysis, 1, shortlist.words, shortlist.scores),
    ...rowsOf(
      { ...traits, ...lexical[0], inQuery, inTitles, inHeadings, known: known.words },
      shortlist.words,
    ),
    ...topicFeatures(analysis, shortlist),
  };
}

/** @internal The third stage's input: a row for each bigram of the shortlist. `shares` is by word. */
export function bigramFeatures(
  analysis: LexicalAnalysis,
  shortlist: Shortlist,
  shares: ArrayLike<number>,
): Features {
  const { ngrams, traits, query, known, lexical } = analysis;
  const { bigrams } = shortlist;
  const size = bigrams.length;
  const [first, second] = [ngrams.first, ngrams.second].map((words) => {
    const ids = bigrams.map((id) => words[id]);
    const { stop, rarity, wordClass } = traits;
    const count = gather(ngrams.words.counts, ids);
    return {
      ...rowsOf({ stop, rarity, wordClass }, ids),
      share: gather(shares, ids),
      // The share of the word's occurrences that are in this bigram.
      bond: column(size, (row) => ngrams.bigrams.counts[bigrams[row]] / count[row]),
    };
  });
  return {
    ...usageFeatures(analysis, 2, bigrams, shortlist.scores),
    ...rowsOf({ ...lexical[1], asked: query.phrases, known: known.bigrams }, bigrams),
    ...prefixed('first', first),
    ...prefixed('second', second),
    bothShares: column(size, (row) => first.share[row] * second.share[row]),
    bondedShare: column(
      size,
      (row) =>
        Math.min(first.share[row], second.share[row]) * Math.max(first.bond[row], second.bond[row]),
    ),
    ...topicFeatures(analysis, shortlist),
  };
}

function topicFeatures({ features, lengths }: TopicAnalysis, { budget }: Shortlist): Features {
  const shared = Object.entries(features).filter(([, value]) => typeof value === 'number');
  return { ...Object.fromEntries(shared), budget, compression: budget / sum(lengths) };
}

function rowsOf(columns: Readonly<Record<string, Float32Array>>, ids: Int32Array): Features {
  return Object.fromEntries(
    Object.entries(columns).map(([name, values]) => [name, gather(values, ids)]),
  );
}

function prefixed(prefix: string, features: Features): Features {
  return Object.fromEntries(
    Object.entries(features).map(([name, values]) => [`${prefix}.${name}`, values]),
  );
}
