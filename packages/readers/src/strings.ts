/** Text on one line, with single spaces. */
export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Whether a text ends as a sentence does, or with a colon. */
export function endsSentence(text: string): boolean {
  return /[.!?:…。！？؟।]["'”’“»」)\]]{0,2}$/.test(text.slice(-3));
}

/** What stands between two wrapped lines: a space, except in Chinese and Japanese. */
export function spaceBetween(above: string, below: string): string {
  return /^[\u3000-\u9fff\uff00-\uffef]{2}/.test(above.slice(-1) + below.slice(0, 1)) ? '' : ' ';
}

/** The summed length of some texts. */
export function lengthOf(items: readonly { readonly text: string }[]): number {
  return items.reduce((sum, { text }) => sum + text.length, 0);
}

/** Raised text in Unicode's superscripts if it is a number, so that 10⁶ does not become 106. */
export function superscript(text: string): string {
  if (!/^\s*[-−+]?\d[\d,–\s-]*$/.test(text)) return text;
  return text.replace(/[\d+−–-]/g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹⁺'['0123456789+'.indexOf(sign)] ?? '⁻');
}

/** After a word, a year or punctuation, raised numbers point to notes; after "10" or "km" they are powers. */
const NOTE_MARKS =
  /(?=[⁰¹²³⁴-⁹])(?<=\p{L}{3}|\d{4}|[.,;:!?”’"%。，])(?<!\b(?:sin|cos|tan|log|sec))[⁰¹²³⁴-⁹]+(?:(?:, ?|⁻)[⁰¹²³⁴-⁹]+)*/gu;

/** A text without the raised numbers that point to its footnotes. */
export function withoutNoteMarks(text: string): string {
  return text.replace(NOTE_MARKS, '');
}
