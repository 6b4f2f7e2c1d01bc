import { type Column, column, type Features, filled } from './columns.js';
import type { Context } from './overlap.js';
import { questionType } from './questions.js';
import { tokensOf } from './tokens.js';

const YEAR = /^(?:1\d|20)\d\ds?$/;
const DATE_WORD =
  /^(?:january|february|march|april|june|july|august|(?:septem|octo|novem|decem)ber|century)$/;
const NUMBER_WORD =
  /^(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|hundred|thousand|million|billion)$/;
/** Latin, Greek and Cyrillic capitals after a space. */
const CAPITALIZED = / [A-ZÀ-ÞİΑ-ΩА-Я]/g;

/** A sentence's length and place, and whether it has the kind of thing that is asked for. */
export function shapeFeatures({ topic, hits, passages, passageOf }: Context): Features {
  const sentences = topic.sentences();
  const { sentences: words, labels, stop } = tokensOf(topic);
  const n = sentences.length;
  const countNew = (test: (id: number) => boolean): Column =>
    column(n, (item) => {
      let count = 0;
      // The query's own words are no answer.
      for (const id of words[item]) if (!stop[id] && !hits[id] && test(id)) count++;
      return count;
    });
  const isDate = (id: number): boolean =>
    (labels[id][0] <= '9' ? YEAR : DATE_WORD).test(labels[id]);
  const isNumber = (id: number): boolean =>
    labels[id][0] <= '9' ? !YEAR.test(labels[id]) : NUMBER_WORD.test(labels[id]);
  const names = column(n, (item) => sentences[item].text.match(CAPITALIZED)?.length ?? 0);
  const type = questionType(topic.query ?? '');
  const wanted =
    type === 'date' ? countNew(isDate) : type === 'number' ? countNew(isNumber) : type && names;
  const ifAsked = (isAsked: boolean): Column => (isAsked && wanted) || filled(n, -1);
  return {
    length: column(n, (item) => words[item].length),
    newWords: countNew(() => true),
    position: column(n, (item) => item - passages[passageOf[item]].start),
    passageLength: column(n, (i) => passages[passageOf[i]].end - passages[passageOf[i]].start),
    names,
    askedDates: ifAsked(type === 'date'),
    askedNumbers: ifAsked(type === 'number'),
    askedNames: ifAsked(type === 'person' || type === 'place'),
    hasAsked: column(n, (item) => (wanted ? Math.min(wanted[item], 1) : 0.5)),
  };
}
