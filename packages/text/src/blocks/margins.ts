/** Quoted lines. A single one must not be a comparison, such as "> 5 mg". */
const QUOTED = /^>.*(?:\r?\n>.*){1,1000}|^>[> ]{0,20}(?![\d=> ]).*/gm;
/** A number on a line of its own, between the two halves of a sentence. */
const PAGE_NUMBER =
  /\r?\n(?<=[a-zß-ÿ,-]\r?\n)[\f\r\n]\s{0,80}\d{1,4}\r?\n\s{1,80}(?=[a-zß-ÿ])(?<=.{30}\s+\d+\s+)/g;
/** A copied video transcript: each caption under its timestamp. */
const CAPTIONS = /^(?:\d\d?(?::\d\d){1,2}\r?\n.{1,200}(?:\r?\n|$)){3,1000}/gm;

/**
 * Replaces quote markers (">"), page numbers and timestamps with spaces, which preserves offsets.
 */
export function blankMargins(text: string): string {
  const blank = (marks: string): string => ' '.repeat(marks.length);
  return text
    .replace(QUOTED, (lines) => lines.replace(/^>[> ]*/gm, blank))
    .replace(CAPTIONS, (lines) => lines.replace(/^[\d:]+:\d\d\r?\n/gm, blank))
    .replace(PAGE_NUMBER, (gap) => `\n${blank(gap.slice(1))}`);
}
