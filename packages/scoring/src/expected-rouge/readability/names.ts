import type { TopicAnalysis } from '../features/analysis.js';
import { Mark } from '../features/marks.js';

/** A surname, by the sentences that give it in full and those that use it bare. */
export interface Name {
  readonly introductions: readonly number[];
  readonly uses: readonly number[];
}

/** Names less rare than this in English, such as Clinton or York, need no introduction. */
const WELL_KNOWN = 11.5;
const TITLE = /^(?:mr|mrs|ms|miss|dr)$/;

/** The English names that the sources introduce as "Haroun Fazil" and go on to call "Fazil". */
export function namesOf({ topic, ngrams, marks, traits }: TopicAnalysis): Name[] {
  const { words, forms, stop } = ngrams;
  const names = new Map<number, { introductions: number[]; uses: number[] }>();
  const ruledOut = new Uint8Array(words.size);
  topic.sentences().forEach(({ speaker }, item) => {
    const [ids, signs] = [words.sentences[item], marks[item]];
    if (speaker || ids.length !== signs.length) return;
    // A sentence's first word has a capital anyway.
    const isCapital = (i: number): boolean =>
      i === 0 ? traits.rarity[ids[0]] > 8 : (signs[i] & Mark.capital) > 0 && !stop[ids[i]];
    const continues = (i: number): boolean =>
      i < ids.length && isCapital(i) && !(signs[i] & Mark.pause);
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      if (traits.rarity[id] < WELL_KNOWN || ruledOut[id]) continue;
      if (!isCapital(i) || (i > 0 && forms[ids[i - 1]] === 'the')) ruledOut[id] = 1;
      if (ruledOut[id] || continues(i + 1)) continue;
      const inFull = i > 0 && continues(i) && isCapital(i - 1) && !TITLE.test(forms[ids[i - 1]]);
      const name = names.get(id) ?? { introductions: [], uses: [] };
      // What is first mentioned bare is a place or a firm.
      if (!inFull && !names.has(id)) ruledOut[id] = 1;
      names.set(id, name);
      if (name.introductions.at(-1) !== item) name[inFull ? 'introductions' : 'uses'].push(item);
    }
  });
  return [...names].flatMap(([id, name]) => (ruledOut[id] || name.uses.length === 0 ? [] : name));
}
