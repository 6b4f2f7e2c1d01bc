import type { Line } from './lines.js';

/** What opens a turn: who speaks, when, and how many characters say so. */
export interface Label {
  readonly speaker: string;
  readonly time?: number;
  readonly length: number;
}

const CLOCK = '\\d\\d?(?::\\d\\d){1,2}(?:[.,]\\d{1,3})?(?:\\s?[AaPp][Mm])?';
const STAMP = `[[(]?(?<date>[\\d./-]{6,10},? )?(?<time>${CLOCK})[\\])]?(?: [-–])?\\s+`;
const NAME = `[^\\s\\d:：<>()[\\]"“*,;!?][^:：<>()[\\]"“*,;!?，。]{0,49}?`;
/** "Ann: ", "<ann> ", "**Ann:** " and "Dr. Ann Lee (Chair): ", perhaps after a time. */
const LABEL = new RegExp(
  `^(?:${STAMP})?(?:<(?<nick>[^\\s<>]{1,30})>\\s|(?:\\*\\*)?(?<name>${NAME})(?:\\*\\*)?(?: ?[([](?<aside>[^:]{1,150}|${CLOCK})[)\\]])? ?(?::(?:\\*\\*)?(?:\\s|$)|：))\\s*`,
);
/** Fields of a mail or a form, and asides, which look like speakers. */
const FIELD =
  /^(?:from|to|b?cc|subject|date|sent|re|reply-to|tel|phone|fax|e-?mail|web|url|notes?|warning|tip|caution|important|examples?|source|usage|keywords|p\.?s\.?|(?:fig\.?|figure|table|step|chapter|section|part) ?[\d.]+)$/i;

export function labelOf(line: string): Label | undefined {
  if (line[0] !== '<' && !/[:：]/.test(line.slice(0, 220))) return undefined;
  const match = LABEL.exec(line);
  if (!match?.groups) return undefined;
  const { nick, name, date, time, aside } = match.groups;
  const speaker = (nick ?? name).trim();
  if (FIELD.test(speaker) || !isName(speaker)) return undefined;
  const clock = date ? undefined : (time ?? aside);
  return { speaker, length: match[0].length, ...(clock && secondsOf(clock)) };
}

/** One or two words, or a few that mostly have capitals: "The plan was simple" names nobody. */
function isName(speaker: string): boolean {
  const words = speaker.split(' ');
  const small = words.filter((word) => /^[a-z]{3}/.test(word) && !/^v[ao]n$|^de[lnr]$/.test(word));
  return words.length <= 6 && small.length <= (words.length <= 2 ? 2 : 0);
}

function secondsOf(clock: string): { time: number } | undefined {
  if (!/^\d+(?::\d\d){1,2}(?:[.,]\d+)?$/.test(clock)) return undefined;
  const parts = clock.replace(',', '.').split(':');
  return { time: parts.reduce((sum, part) => 60 * sum + Number(part), 0) };
}

/** The label of each line that opens a turn. Empty unless several people take turns. */
export function findTurns(lines: readonly Line[]): Map<Line, Label> {
  const labels = new Map<Line, Label>();
  const counts = new Map<string, number>();
  for (const line of lines) {
    const label = labelOf(line.text);
    if (!label) continue;
    labels.set(line, label);
    counts.set(label.speaker, (counts.get(label.speaker) ?? 0) + 1);
  }
  const returning = [...counts.values()].filter((count) => count > 1);
  const everyLine = labels.size === lines.length;
  const spoken = everyLine && lines.every(({ text }) => /[.!?。！？]$|^\W?\d/.test(text));
  const isDialogue =
    counts.size > 1 &&
    (spoken || (returning.length > 0 && labels.size >= 0.6 * lines.length) || returning.length > 1);
  if (!isDialogue) return new Map();
  if (labels.size >= lines.length / 3) return labels;
  // Amid other text, a label must come back often to be a speaker's.
  const often = (speaker: string): boolean => (counts.get(speaker) ?? 0) > 2;
  const kept = [...labels].filter(([, { speaker }]) => often(speaker));
  return new Map([...counts.keys()].filter(often).length > 1 ? kept : []);
}
