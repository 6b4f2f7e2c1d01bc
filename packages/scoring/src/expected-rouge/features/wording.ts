import type { PreparedTopic } from '@theta/core';
import { wordsOf } from '@theta/text/light';
import { englishCounts } from '../../statistics/english-counts.js';
import type { Ngrams } from '../ngrams.js';
import { Mark } from './marks.js';
import { column, emptyColumns, type Features, mean, meanOver } from './table.js';
import { classOf, WORD_CLASSES } from './word-classes.js';

/** What a word is, whatever the topic. `rarity` and `wordClass` are 0 but in English. */
export type WordTraits = Readonly<
  Record<'stop' | 'letters' | 'number' | 'rarity' | 'wordClass', Float32Array>
>;

/** The values of the feature `ending`. */
export const Ending = { stop: 0, none: 1, exclamation: 2, question: 3 } as const;

/** Past the closed classes come the endings that mark verbs and adverbs. */
const ENDINGS = ['ed', 'ing', 'ly'];

export function wordTraitsOf({ words, forms, stop }: Ngrams, english: boolean): WordTraits {
  const table = english ? englishCounts() : undefined;
  const classNumber = (form: string): number => {
    const closed = classOf(form);
    if (closed) return 1 + WORD_CLASSES.indexOf(closed);
    const ending = ENDINGS.findIndex((letters) => form.endsWith(letters));
    return ending < 0 ? 0 : -1 - ending;
  };
  return {
    stop: Float32Array.from(stop),
    letters: column(words.size, (id) => Math.min(12, forms[id].length)),
    number: column(words.size, (id) => forms[id][0] <= '9'),
    rarity: column(words.size, (id) =>
      table ? Math.log(table.words / (table.counts.get(words.label(id)) ?? table.unlisted)) : 0,
    ),
    wordClass: column(words.size, (id) => english && classNumber(forms[id])),
  };
}

/** How each sentence is worded and punctuated. */
export function wordingFeatures(
  topic: PreparedTopic,
  { lines, words }: Ngrams,
  traits: WordTraits,
  marks: readonly (readonly number[])[],
): Features {
  const sentences = topic.sentences();
  const size = sentences.length;
  const shares = emptyColumns(size, ['capitals', 'pauses', 'quoted', 'bracketed', 'stammer']);
  const tokens = wordsOf(lines).sentences;
  marks.forEach((own, item) => {
    const share = 1 / (own.length + 1);
    for (let i = 0; i < own.length; i++) {
      if (own[i] & Mark.capital) shares.capitals[item] += share;
      if (own[i] & Mark.pause) shares.pauses[item] += share;
      if (own[i] & Mark.quoted) shares.quoted[item] += share;
      if (own[i] & Mark.bracketed) shares.bracketed[item] += share;
      if (i > 0 && tokens[item][i] === tokens[item][i - 1]) shares.stammer[item] += share;
    }
  });
  const shareOf = (name: (typeof WORD_CLASSES)[number]): Float32Array => {
    const number = 1 + WORD_CLASSES.indexOf(name);
    return meanOver(
      words.sentences,
      column(words.size, (id) => traits.wordClass[id] === number),
    );
  };
  const personal = shareOf('speaker');
  const stopwords = meanOver(words.sentences, traits.stop);
  const hasQuote = column(size, (item) => /["“”„«»`]|''/.test(sentences[item].text));
  const length = column(size, (item) => words.sentences[item].length);
  return {
    ...shares,
    length,
    stopwords,
    personal,
    hasQuote,
    thirdPerson: shareOf('thirdPerson'),
    reported: shareOf('reporting'),
    numbers: meanOver(words.sentences, traits.number),
    wordLength: meanOver(words.sentences, traits.letters, 0.1),
    meanRarity: meanOver(words.sentences, traits.rarity, 0.1),
    ending: column(size, (item) => endingOf(sentences[item].text)),
    meanLength: mean(length),
    stopwordShare: mean(stopwords),
    personalShare: mean(personal),
    quoteShare: mean(hasQuote),
  };
}

function endingOf(text: string): number {
  const tail = text.slice(-3);
  if (/[?？؟]/.test(tail)) return Ending.question;
  if (/[!！]/.test(tail)) return Ending.exclamation;
  return /[.。।]/.test(tail) ? Ending.stop : Ending.none;
}
