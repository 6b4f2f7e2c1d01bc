const GAP = /[\s\x85]{2,}|[^\S ]|\x85/g;
const UNSPACED = /[\u3001-\u9fff\uff01-\uff60]/;
const LETTERS = 'a-zß-öø-ɏά-ώа-џґ';
const BROKEN_WORD = new RegExp(
  `(?<![${LETTERS}])([${LETTERS}]{2,40})[-\u2010\u00ad]\\r?\\n[ \\t]*([${LETTERS}]{2,40})`,
  'gi',
);
const WORD = new RegExp(`[${LETTERS}]+`, 'g');
const OPENS_COMPOUND = /^(?:well|self|non|so|long|short|high|low|full|half|third|open)$/i;
const CONJUNCTION = /^(?:and|or|und|oder|bzw)$/;

/** Makes the function that puts a sentence of this document on one line. */
export function lineJoiner(document: string): (sentence: string) => string {
  let words: Set<string> | undefined;
  const isWord = (word: string): boolean => {
    words ??= new Set(document.replace(BROKEN_WORD, ' ').toLowerCase().match(WORD));
    return words.has(word.toLowerCase());
  };
  /** Use the document's other words to tell a line-break hyphen from the hyphen of a compound. */
  const rejoin = (whole: string, head: string, tail: string, at: number, text: string): string => {
    if (whole.includes('\u00ad') || isWord(head + tail)) return head + tail;
    if (CONJUNCTION.test(tail)) return whole;
    const compound =
      OPENS_COMPOUND.test(head) ||
      (isWord(head) && isWord(tail)) ||
      tail !== tail.toLowerCase() ||
      text[at - 1] === '-';
    return compound ? `${head}-${tail}` : head + tail;
  };
  const hasBrokenWords = /[-\u2010\u00ad]\r?\n/.test(document);
  const hasUnspaced = UNSPACED.test(document);
  return (sentence) => {
    const whole =
      hasBrokenWords && sentence.includes('\n') && /[-\u2010\u00ad]\r?\n/.test(sentence)
        ? sentence.replace(BROKEN_WORD, rejoin)
        : sentence;
    return hasUnspaced ? whole.replace(GAP, space) : whole.replace(GAP, ' ');
  };
}

/** Chinese and Japanese wrap between characters, where no space belongs. */
function space(gap: string, at: number, text: string): string {
  return /[\n\r]/.test(gap) && UNSPACED.test(text[at - 1] + text[at + gap.length]) ? '' : ' ';
}
