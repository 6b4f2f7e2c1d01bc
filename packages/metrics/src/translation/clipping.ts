import { PairVocabulary } from '@theta/text/light';
import { checkLimit } from '../limits.js';

/** Python's white space, at which sacreBLEU splits. It is not quite JavaScript's. */
export const SPACE: RegExp =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these separators as space.
  /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/;

/**
 * Counts a candidate's n-grams that the references hold, for each n up to `orders`. An n-gram
 * counts at most as often as one reference has it.
 */
export function clippedMatcher(
  references: readonly (readonly number[])[],
  orders: number,
): (candidate: readonly number[]) => number[] {
  // An n-gram is a shorter one and a token; the empty one is -1.
  const grams = new PairVocabulary();
  const most: number[] = [];
  for (const tokens of references) {
    checkLimit('grams', tokens.length * orders);
    const counts = new Int32Array(most.length + tokens.length * orders);
    for (let i = 0; i < tokens.length; i++) {
      for (let n = 0, gram = -1; n < orders && i + n < tokens.length; n++) {
        gram = grams.add(gram, tokens[i + n]);
        most[gram] = Math.max(most[gram] ?? 0, ++counts[gram]);
      }
    }
  }
  return (tokens) => {
    const left = most.slice();
    const matches = new Array<number>(orders).fill(0);
    for (let i = 0; i < tokens.length; i++) {
      let gram: number | undefined = -1;
      for (let n = 0; n < orders && i + n < tokens.length; n++) {
        gram = grams.find(gram, tokens[i + n]);
        if (gram === undefined) break;
        if (left[gram]-- > 0) matches[n]++;
      }
    }
    return matches;
  };
}

/** The warnings about empty texts. */
export function emptyTexts(
  candidate: readonly number[],
  references: readonly (readonly number[])[],
): string[] {
  const warnings = candidate.length === 0 ? ['The candidate is empty, so it scores 0.'] : [];
  if (references.some(({ length }) => length === 0)) warnings.push('A reference is empty.');
  return warnings;
}
