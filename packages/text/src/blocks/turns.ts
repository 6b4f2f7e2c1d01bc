import type { Block } from '@theta/core';
import { mapInSteps, type Steps } from '../steps.js';
import { type Label, labelOf } from './labels.js';
import { hasEndMark, type Line, linesOf } from './lines.js';
import { hasNameLines, nameLabels } from './name-lines.js';

/** A quick check: a dialogue has at least two characters that can end a speaker's label. */
const TWO_LABELS = /^[^:：>]*[:：>][^:：>]*[:：>]/;

/** The labels of a troubleshooting guide or of minutes, which alternate as speakers do. */
const ENTRY_PART =
  /^(?:problem|issue|symptoms?|(?:possible |root )?causes?|solution|resolution|remedy|fix|workaround|(?:expected |actual )?results?|action|decision|owner|due|goal|reason|impact|risk|mitigation)$/i;

/** If the text is a dialogue, cuts its paragraphs at the speakers' labels and makes them turns. */
export function* markTurns(text: string, blocks: readonly Block[]): Steps<readonly Block[]> {
  const mayHaveNames = hasNameLines(text);
  if (!mayHaveNames && !TWO_LABELS.test(text)) return blocks;
  const linesByBlock: Line[][] = [];
  for (const { kind, start, end } of blocks) {
    linesByBlock.push(kind === 'paragraph' ? yield* linesOf(text.slice(start, end), start) : []);
    yield;
  }
  const lines = linesByBlock.flat();
  const labels = turnLabels(
    lines,
    withoutAgenda(lines, yield* mapInSteps(lines, (line) => labelOf(line.text))),
  );
  if (mayHaveNames && ![...labels.values()].some(({ speaker }) => speaker))
    for (const [line, label] of nameLabels(lines)) labels.set(line, label);
  if (labels.size === 0) return blocks;
  // In a transcript a turn lasts until the next label; in other text it ends at a blank line.
  const isTranscript =
    lines.slice(0, 12).some((line) => labels.has(line)) && labels.size >= lines.length / 20;

  const marked: Block[] = [];
  let speaker: string | undefined;
  /** The time of a label that is alone in its block. It applies to the next block. */
  let timeAbove: number | undefined;
  yield* mapInSteps(blocks, (block, i) => {
    const apart = /\n\s*\n/.test(text.slice(blocks[i - 1]?.end, block.start));
    if (block.kind === 'heading' || block.kind === 'boilerplate' || (apart && !isTranscript))
      speaker = undefined;
    const goesOn = speaker && (block.kind === 'paragraph' || block.kind === 'item');
    let open: Block = goesOn ? { ...block, kind: 'turn', speaker } : block;
    if (goesOn && timeAbove !== undefined) open = { ...open, time: timeAbove };
    timeAbove = undefined;
    linesByBlock[i].forEach((line, k) => {
      const label = labels.get(line);
      if (!label) return;
      if (k > 0) marked.push({ ...open, end: linesByBlock[i][k - 1].end });
      speaker = label.speaker ?? speaker;
      const { time } = label;
      timeAbove = line.start + label.length === block.end ? time : undefined;
      open = {
        ...block,
        start: line.start,
        ...(speaker && { kind: 'turn', speaker }),
        ...(time !== undefined && { time }),
      };
    });
    marked.push(open);
  });
  return marked;
}

/** Drops agenda entries such as "10:00 Break": adjacent label-only lines with no speech between. */
function withoutAgenda(
  lines: readonly Line[],
  labels: readonly (Label | undefined)[],
): (Label | undefined)[] {
  const isEntry = (i: number): boolean =>
    labels[i]?.speaker !== undefined &&
    labels[i].length === lines[i].text.length &&
    !/[:：]\**$/.test(lines[i].text);
  return labels.map((label, i) =>
    isEntry(i) && (isEntry(i - 1) || isEntry(i + 1)) ? undefined : label,
  );
}

/** The labels that open turns. A word before a colon is a speaker only if people take turns. */
function turnLabels(
  lines: readonly Line[],
  labels: readonly (Label | undefined)[],
): Map<Line, Label> {
  const counts = new Map<string | undefined, number>();
  for (const label of labels) {
    if (label) counts.set(label.speaker, (counts.get(label.speaker) ?? 0) + 1);
  }
  const timed = (counts.get(undefined) ?? 0) > 1;
  counts.delete(undefined);
  const turns = [...counts.values()];
  const share = turns.reduce((sum, count) => sum + count, 0) / lines.length;
  const returning = turns.filter((count) => count > 1).length;
  const isSpoken = ({ text }: Line): boolean => hasEndMark(text) || /^\W?\d/.test(text);
  const isDense =
    turns.length > 1 &&
    ((share === 1 && lines.every(isSpoken)) ||
      (share >= 0.5 && returning > 0) ||
      (share >= 0.2 && returning > 1));
  if (isDense && [...counts.keys()].every((name = '') => ENTRY_PART.test(name))) return new Map();
  // In mostly unlabelled text, two labels must recur often. A capitalized name then counts even
  // once.
  const isSparse = turns.filter((count) => count > 2).length > 1;
  const opensTurn = ({ speaker }: Label): boolean =>
    speaker === undefined
      ? timed
      : isDense ||
        (isSparse &&
          ((counts.get(speaker) ?? 0) > 1 ||
            /^(?:[A-Z][\w.'-]* )+[A-Z]\S*$|^[A-Z]+$/.test(speaker)));
  const kept = new Map<Line, Label>();
  labels.forEach((label, i) => {
    if (label && opensTurn(label)) kept.set(lines[i], label);
  });
  return kept;
}
