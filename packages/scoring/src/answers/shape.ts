import { wordsOf } from '@theta/text/light';
import { column, type Features } from './columns.js';
import type { Context } from './overlap.js';
import { questionType } from './question-type.js';

const YEAR = /^(?:1\d|20)\d\ds?$/;
const MONTH =
  /^(?:january|february|march|april|june|july|august|(?:septem|octo|novem|decem)ber|century)$/;
const NUMBER_WORD =
  /^(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|hundred|thousand|million|billion)$/;
/** Latin, Greek and Cyrillic capitals after a space. */
const CAPITALIZED = / [A-ZÀ-ÞİΑ-ΩА-Я]/g;
const PRONOUN = /^(?:He|She|It|They|His|Her|Its|Their|This|These)\b/;

/** A sentence's length and place, and whether it has the kind of thing that is asked for. */
export function shapeFeatures({ topic, hits, passages, passageOf }: Context): Features {
  const sentences = topic.sentences();
  const { sentences: words, labels, stop } = wordsOf(topic);
  const n = sentences.length;
  // The query's own words are no answer.
  const countNew = (test: (word: string, id: number) => boolean): Float64Array => {
    const passes = labels.map((word, id) => Number(!hits[id] && test(word, id)));
    return column(n, (item) => words[item].reduce((count, id) => count + passes[id], 0));
  };
  const dates = countNew((word) => YEAR.test(word) || MONTH.test(word));
  const numbers = countNew((word) => (word[0] <= '9' ? !YEAR.test(word) : NUMBER_WORD.test(word)));
  const names = column(n, (item) => sentences[item].text.match(CAPITALIZED)?.length ?? 0);
  const type = questionType(topic.query ?? '');
  const ifAsked = (asked: boolean, counts: Float64Array): Float64Array =>
    asked ? counts : new Float64Array(n).fill(-1);
  const wanted = type === 'date' ? dates : type === 'number' ? numbers : type && names;
  return {
    length: column(n, (item) => words[item].length),
    newWords: countNew((_, id) => !stop[id]),
    position: column(n, (item) => item - passages[passageOf[item]].start),
    passageLength: column(n, (i) => passages[passageOf[i]].end - passages[passageOf[i]].start),
    pronoun: column(n, (item) => Number(PRONOUN.test(sentences[item].text))),
    names,
    askedDates: ifAsked(type === 'date', dates),
    askedNumbers: ifAsked(type === 'number', numbers),
    askedNames: ifAsked(type === 'person' || type === 'place', names),
    hasAsked: column(n, (item) => (wanted ? Math.min(wanted[item], 1) : 0.5)),
  };
}
