import type { Alignment } from '../alignment.js';
import type { Word } from '../words.js';
import { ABSENT, type Finding, mark, says } from './finding.js';
import { rivalOf, type Stretch } from './rivals.js';

/** How far a rounded number may lie from the exact one, as a share of it. */
const ROUNDING = 0.06;

/** Numbers, months and weekdays that the sources lack, or have of something else. */
export function checkNumbers(alignment: Alignment): Finding[] {
  const { words, sources, evidence, passages } = alignment;
  const alone = (place: number): Stretch => [place, place];
  return words.flatMap((word, i): Finding[] => {
    const { key, kind } = word;
    if (kind !== 'number' && kind !== 'month' && kind !== 'weekday') return [];
    const alike = evidence.filter((place) => sources.words[place].kind === kind);
    const own = [
      ...(sources.places.get(key) ?? []),
      ...inPieces(alignment, word),
      ...alike.filter((place) => isNear(word, sources.words[place])),
    ];
    const others = alike.filter((place) => !own.includes(place));
    const rival = rivalOf(alignment, [i, i], own.slice(-200).map(alone), others.map(alone));
    if (own.length === 0) {
      // "4.2 million" is more likely a slip for "4.2 billion" than for any other number.
      const rescaled = others.find(
        (place) => word.figure && sources.words[place].figure === word.figure,
      );
      const meant = rescaled === undefined ? rival : alone(rescaled);
      return [
        { doubt: 'absentNumber', mark: mark(meant ? says(alignment, ...meant) : ABSENT, word) },
      ];
    }
    if (rival) return [{ doubt: 'replacedNumber', mark: mark(says(alignment, ...rival), word) }];
    const isInContext = (place: number): boolean =>
      passages.includes(sources.passageOf[place]) && alignment.fit(i, place) > 0;
    return own.some(isInContext) ? [] : [{ doubt: 'distantNumber' }];
  });
}

/** Where the sources have "3,800" as "3, 800", as text that was once tokenized does. */
function inPieces({ text, sources }: Alignment, { start, end }: Word): number[] {
  const [first, ...rest] =
    /^\d+(?:[.,]\d+)+/.exec(text.slice(start, end))?.[0].split(/[.,]/).map(Number) ?? [];
  const starts = sources.places.get(`#${first}`) ?? [];
  return starts
    .filter((place) => rest.every((piece, n) => sources.words[place + 1 + n]?.figure === piece))
    .flatMap((place) => [place, place + rest.length]);
}

/** Whether a number is a fair rounding of the source's, or the same without its scale. */
function isNear({ value, figure }: Word, source: Word): boolean {
  if (value === undefined || source.value === undefined) return false;
  // In "4 to 5 million", the 4 is millions too.
  if (source.figure === figure && (source.figure === source.value || figure === value)) return true;
  const isYear = source.value >= 1900 && source.value <= 2100;
  if (Number.isInteger(source.value) && (isYear || source.value < 100)) return false;
  // The place of its last digit that is not 0.
  const [digits, exponent] = value.toExponential().split('e');
  const unit = 10 ** (Number(exponent) - Math.max(0, digits.length - 2));
  return Math.abs(source.value - value) <= Math.min(unit / 2, ROUNDING * value);
}
