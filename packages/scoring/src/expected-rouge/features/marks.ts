/** What the spelling and punctuation around a word show, as bits. */
export const Mark = { pause: 1, joined: 2, capital: 4, quoted: 8, bracketed: 16 } as const;

/**
 * The marks of each word of a sentence: a pause or no space before it, a capital, and whether it is
 * in quotes or brackets. The words are those of `tokenize`, for text in Latin letters.
 */
export function marksOf(sentence: string): number[] {
  const marks: number[] = [];
  let open = 0;
  let pause = 0;
  for (let i = 0, last = 0; i < sentence.length; i++) {
    const code = sentence.charCodeAt(i);
    if (isLetter(code)) {
      const joined = last === SPACE ? 0 : Mark.joined;
      const capital = code >= 0x41 && code <= 0x5a ? Mark.capital : 0;
      marks.push(open | pause | (marks.length > 0 ? joined | capital : 0));
      pause = 0;
      while (i + 1 < sentence.length && isLetter(sentence.charCodeAt(i + 1))) i++;
    } else if (code !== SPACE) {
      const sign = sentence[i];
      // TeX's quotes and a typewriter's dash count only in pairs.
      const pair = "`'-".includes(sign) && sentence[i + 1] === sign;
      if (pair) i++;
      if (pair || '",;:()“”—'.includes(sign)) pause = Mark.pause;
      if (pair ? sign !== '-' : '"“”'.includes(sign)) open ^= Mark.quoted;
      else if (sign === '(') open |= Mark.bracketed;
      else if (sign === ')') open &= ~Mark.bracketed;
    }
    last = code;
  }
  return marks;
}

const SPACE = 0x20;

/** A Latin letter or a figure. */
function isLetter(code: number): boolean {
  const lower = code | 0x20;
  return (
    (lower >= 0x61 && lower <= 0x7a) ||
    (code >= 0x30 && code <= 0x39) ||
    (code >= 0xc0 && code <= 0x24f)
  );
}
