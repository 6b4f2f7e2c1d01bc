/**
 * The prefix of a transcript line: the speaker, the time, and the prefix's length in characters.
 */
export interface Label {
  readonly speaker?: string;
  readonly time?: number;
  readonly length: number;
}

const CLOCK = '\\d\\d?(?::\\d\\d){1,2}(?:[.,]\\d{1,3})?(?:\\s?[AaPp][Mm])?';
const STAMP = `[[(]?(?<date>[\\d./-]{6,10},? )?(?<time>${CLOCK})[\\])]?(?: [-–])?\\s+`;
const NAME = '[^\\s\\d:：<>()[\\]"“`*,;!?•|-][^:：<>()[\\]"“`*,;!?，。=/\\n]{0,49}?';
const ASIDE = ` ?[([](?<aside>${CLOCK}|[^:\\n]{1,150})[)\\]]`;
const CAPITALIZED = "[A-ZÀ-ÞА-Я](?:[A-Za-zÀ-žА-я'’-]{1,20}|\\.(?= ))";
/** "Ann", "Dr. Ann van Lee", "Lee, Ann" and "Speaker 2", but not "Monday". */
export const PERSON: string = `(?![A-Z][a-z]{2,5}day\\b)(?:(?:Dr|Mr|Mrs|Ms|Prof)\\. )?${CAPITALIZED}(?:,? (?:v[ao]n |de[lnr]? )?${CAPITALIZED}){0,3}(?:(?<=Speaker|SPEAKER) \\d\\d?)?`;
const LINE_END = '[ \\t]{0,9}(?:\\r?\\n|$)';
const LABELS = [
  // "10:02:11 From Ann Lee to Everyone:" in a meeting's chat
  `${STAMP}From {1,2}(?<name>${NAME})(?: {1,2}[Tt]o {1,2}[^:\\n]{1,60})? ?:(?:\\s|$)`,
  // "Ann: ", "**Ann:** " and "Dr. Lee (Chair): ", perhaps after a time
  `(?:${STAMP})?(?:\\*\\*)?(?<name>${NAME})(?:\\*\\*)?(?:${ASIDE})? ?(?::(?:\\*\\*)?(?:\\s|$)|：)`,
  // "<ann> "
  `(?:${STAMP})?<(?<name>[^\\s<>/@]{1,30})> `,
  // "Ann Lee  0:03" on a line of its own
  `(?<name>${NAME})(?:\\s{2,9}| [[(])(?<time>${CLOCK})[\\])]?(?:\\r?\\n|$)`,
  // "Lee, Ann 0:03", "Ann Lee - 0:03", "[Ann Lee] 0:03" and "0:03 Ann Lee", each on a line of its own
  `\\[?(?<name>${PERSON})\\]?(?: [-–|])?\\s{1,9}(?<!\\n\\s*)(?<time>${CLOCK})${LINE_END}`,
  `${STAMP}(?<!\\n\\s*)(?<name>${PERSON})${LINE_END}`,
  // "00:05:00" and "0:0:4.5 --> 0:0:9.0", each on a line of its own
  `(?<time>\\d\\d?(?::\\d\\d){1,2})${LINE_END}`,
  `(?<time>\\d\\d?:\\d\\d?:[\\d.]{1,6}) --> [\\d:.]{5,12}${LINE_END}`,
  // "[00:01:02] " and "[00:01.000 --> 00:04.000] "
  `\\[(?<time>${CLOCK})(?: --> ${CLOCK})?\\]\\s`,
].map((pattern) => new RegExp(`^${pattern}\\s*`));

/** Fields of a mail, a form or a manual, which look like speakers. */
const FIELD =
  /^(?:from|to|b?cc|subject|date|sent|re|(?:in-)?reply-to|message-id|von|an|betreff|gesendet|tel\.?|phone|fax|e-?mail|web|url|notes?|warning|tip|caution|important|examples?|sources?|usage|keywords|default|type|returns?|parameters?|description|status|title|name|price|pros?|cons?|input|output|p\.?s\.?|(?:fig\.?|figure|table|step|chapter|section|part|day|item|option) ?[\d.]+)$/i;

/** The label that opens a text, if it has the shape of one. */
export function labelOf(text: string): Label | undefined {
  const head = text.slice(0, 240);
  if (!/[:：<]/.test(head)) return undefined;
  for (const pattern of LABELS) {
    const match = pattern.exec(head);
    if (!match?.groups) continue;
    const { name, date, time, aside } = match.groups;
    const speaker = name?.trim();
    if (speaker !== undefined && (FIELD.test(speaker) || !isName(speaker))) continue;
    return { speaker, time: date ? undefined : secondsOf(time ?? aside), length: match[0].length };
  }
  return undefined;
}

/** A name has one or two words, or a few capitalized ones. "The plan was simple" is not a name. */
function isName(speaker: string): boolean {
  const words = speaker.split(' ');
  if (/ (?:said|says|wrote|writes|added|asked)$/.test(speaker)) return false;
  const isSmall = (word: string): boolean => /^(?!v[ao]n$|de[lnr]$)[a-z]{3}/.test(word);
  return words.length <= 2 || (words.length <= 6 && !words.some(isSmall));
}

function secondsOf(clock = ''): number | undefined {
  if (!/^\d+(?::\d\d?){1,2}(?:[.,]\d+)?$/.test(clock)) return undefined;
  return clock
    .replace(',', '.')
    .split(':')
    .reduce((sum, part) => 60 * sum + Number(part), 0);
}
