import { type Label, PERSON } from './labels.js';
import type { Line } from './lines.js';

const NAME_LINE = new RegExp(`^${PERSON}$`, 'gm');
/** Words that distinguish speech from the text under a recurring heading, such as "Bug Fixes". */
const SPEECH = /\b(?:I|[Ww]e|[Ll]et['’]s|Yes|Yeah|Okay|Thanks|[Ii]ch|[Ww]ir|[Jj]e|[Nn]ous)\b|\?/;

/** A quick check for the minimum that `nameLabels` needs: two names, twice each. */
export function hasNameLines(text: string): boolean {
  return (text.match(NAME_LINE)?.length ?? 0) >= 4;
}

/** The labels of a transcript that has each speaker's name alone on a line, above their words. */
export function nameLabels(lines: readonly Line[]): Map<Line, Label> {
  const counts = new Map<string, number>();
  const places: number[] = [];
  for (const [at, { text }] of lines.slice(0, -1).entries()) {
    // A line below a name is speech, even if it is just "Okay".
    if (places.at(-1) === at - 1 || text.search(NAME_LINE) < 0) continue;
    counts.set(text, (counts.get(text) ?? 0) + 1);
    places.push(at);
  }
  const recurs = (at: number): boolean => counts.get(lines[at].text) !== 1;
  const first = places.find(recurs) ?? lines.length;
  const turns = places.filter((at) => recurs(at) || (at > first && lines[at].text.includes(' ')));
  const spoken = turns.filter((at, i) =>
    lines.slice(at + 1, turns[i + 1]).some(({ text }) => SPEECH.test(text)),
  );
  const isTranscript =
    [...counts.values()].filter((count) => count > 1).length > 1 &&
    places.filter(recurs).length > 0.6 * places.length &&
    spoken.length >= turns.length / 2;
  const labelAt = (at: number): [Line, Label] => [
    lines[at],
    { speaker: lines[at].text, length: lines[at].text.length },
  ];
  return new Map(isTranscript ? turns.map(labelAt) : []);
}
