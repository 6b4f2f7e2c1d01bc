import { wordsOf } from '@theta/text/light';
import type { Context } from '../context.js';

/** Words with which people take something back. */
const CUE = new RegExp(
  `(?<![\\p{L}])(?:${`actually, correction, i meant, instead, rather, scratch that, make that, make it,
    no longer, anymore, wrong, incorrect, mistake, typo, my bad, oops, sorry, wait, forget, ignore,
    disregard, never mind, changed?, moved?, switch(?:ed)?, updated?, cancel\\p{L}*, second thoughts?,
    eigentlich, korrektur, doch, stattdessen, falsch, geändert, en fait, plutôt, pardon, finalement,
    en realidad, perdón, corrección, mejor, na verdade, correção, anzi, invece, eigenlijk,
    на самом деле, поправка, вместо, ошиб\\p{L}*, aslında, düzeltme`.replace(
    /,\s+/g,
    '|',
  )})(?![\\p{L}])|^no[,.!]|, not |其实|更正|改成|改为|错了|訂正|やっぱり|정정|تصحيح`,
  'iu',
);
/** Without a cue, a sentence corrects one with which it shares this much of the shorter's words. */
const RESTATED = 0.5;
/** A correction often takes two sentences: "That was wrong. It is 12." */
const SENTENCES_AFTER_CUE = 1;

/**
 * Makes a function that finds the later sentences that may correct a part. They restate it with a
 * change, or have a cue and either share a word with it or come soon after. A false alarm costs
 * only a little room, so the test is loose.
 */
export function correctionFinder(
  { topic, parts }: Context,
  turnOf: (place: number) => number,
  /** The places of what the user and the assistant say, in order. */
  said: readonly number[],
): (place: number) => number[] {
  const { read } = wordsOf(topic);
  const stems = new Map<number, Set<string>>();
  const stemsOf = (place: number): Set<string> => {
    const own =
      stems.get(place) ??
      new Set(read(parts[place].text).flatMap(({ stem, stop }) => (stop ? [] : stem)));
    stems.set(place, own);
    return own;
  };
  const cued = new Set(said.filter((place) => CUE.test(parts[place].text)));
  return (place) => {
    const own = stemsOf(place);
    return said.flatMap((later, at) => {
      if (later <= place) return [];
      const theirs = stemsOf(later);
      const shared = [...theirs].filter((stem) => own.has(stem)).length;
      if (cued.has(later) && (shared > 0 || turnOf(later) <= turnOf(place) + 1)) {
        const next = said.slice(at, at + 1 + SENTENCES_AFTER_CUE);
        return next.filter((other) => parts[other].chunk === parts[later].chunk);
      }
      const isRestated =
        parts[later].chunk !== parts[place].chunk &&
        shared >= Math.max(2, RESTATED * Math.min(own.size, theirs.size));
      return isRestated && shared < theirs.size ? later : [];
    });
  };
}
