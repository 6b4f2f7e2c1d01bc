import { decodeHTMLStrict } from 'entities/decode';
import type { Content, Context, Passage } from './content.js';
import { checkCount, documentLimits } from './limits.js';
import { endsSentence, oneLine, spaceBetween } from './strings.js';

/** One speaker's part of a line of a cue. */
interface Line {
  readonly text: string;
  readonly speaker?: string;
  readonly time: number;
  /** A dash or ">>" says that someone else speaks. */
  readonly isNewVoice: boolean;
}

/** The line that opens a cue: with an arrow in WebVTT and SubRip, with a comma in SBV. */
const TIMING = /^[ \t]*(\d[\d:,.]{3,15}(?=[ \t]*--?>)|\d+:\d\d:\d\d\.\d+(?=,\d+:\d\d:)).*$/m;
/** Ruby readings; tags of style and timing; and sounds such as "[Music]". */
const NOT_SPOKEN =
  /<r[tp]\b[^<>]{0,40}>[^<>]{0,200}|<\/?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,40}\}|\[[^[\]]{1,40}\]|^\([^().!?]{1,40}\)$|[♪♫]/gi;
const NEW_VOICE = /^([-–](?!\d)|>>+) ?/;
const LABEL = /^(\p{Lu}[\p{L}\d.'’-]*(?: [\p{L}\d.'’()-]+){0,3}): /u;
/** Where nearly every line has a label, it may be any name that people give themselves in a call. */
const ANY_LABEL = /^([^:!?]{1,60}): /;
/** A cue whose first line is a full name. */
const NAMED_CUE = /^\n(\p{Lu}[\p{L}.'’-]*(?:,? \p{Lu}[\p{L}'’-]*| \d\d?){1,3}) *\n(?=.)/u;
/** The length at which a passage ends when the captions have no punctuation. */
const UNPUNCTUATED_LENGTH = 140;

/** What is said in WebVTT, SubRip or SBV subtitles. Cues are joined until one ends a sentence. */
export function readSubtitles(source: string, { place }: Context): Content {
  checkCount(source, /\n/g, 'lines', documentLimits.elements, place);
  const lines = withLabels(linesOf(source));
  const isPunctuated =
    lines.filter(({ text }) => /[.!?。！？؟।]( |$)/.test(text)).length > lines.length / 20;
  const passages: (Passage & { text: string })[] = [];
  for (const [i, { text, speaker, time, isNewVoice }] of lines.entries()) {
    const [above, open] = [lines[i - 1], passages.at(-1)];
    const isSameVoice = open && above.speaker === speaker && !isNewVoice;
    // Rolling captions show each line again above the next.
    if (isSameVoice && above.text === text) continue;
    if (
      isSameVoice &&
      (isPunctuated ? !endsHere(above.text, text) : open.text.length < UNPUNCTUATED_LENGTH)
    ) {
      open.text += spaceBetween(above.text, text) + text;
    } else passages.push({ kind: speaker ? 'turn' : 'paragraph', text, speaker, time });
  }
  return { passages };
}

/** Whether a sentence surely ends between two lines; after "Dr." or "e.g." it may not. */
function endsHere(above: string, below: string): boolean {
  return (
    endsSentence(above) &&
    !/(:|(^| )\p{Lu}\p{Ll}{0,3}\.|\.\p{L}\.)$/u.test(above.slice(-7)) &&
    !/^(\p{Ll}|\.\.|…)/u.test(below)
  );
}

function linesOf(source: string): Line[] {
  const isNumbered = /^\s*\d+\s*\n/.test(source);
  const [, ...pieces] = source.split(TIMING);
  const names = pieces.filter((_, i) => i % 2 === 1).map((cue) => NAMED_CUE.exec(cue)?.[1]);
  const areNamed = names.every(Boolean) && new Set(names).size < names.length;
  const lines: Line[] = [];
  for (let i = 0; i < pieces.length; i += 2) {
    const time = pieces[i]
      .replace(',', '.')
      .split(':')
      .reduce((sum, part) => sum * 60 + (Number.parseFloat(part) || 0), 0);
    let cue = pieces[i + 1].replace(/\n\n(NOTE|STYLE|REGION)\b.*?(?=\n\n|$)/gs, '');
    if (areNamed) cue = cue.replace(NAMED_CUE, '<v $1>');
    // The line above the next timing is that cue's number or name.
    if (i + 2 < pieces.length)
      cue = isNumbered ? cue.trimEnd().replace(/\n *\d+$/, '') : cue.replace(/\n\n.+\n$/, '');
    // A voice ends with its cue, unless its sentence goes on.
    const last = lines.at(-1);
    let speaker = last && !endsSentence(last.text) ? last.speaker : undefined;
    for (const piece of cue.split(/\n|(?=<v[ .\t])/)) {
      const voice = /^<v[^\s<>]{0,40}\s([^<>]{1,200})>/.exec(piece)?.[1];
      if (voice) speaker = oneLine(decodeHTMLStrict(voice));
      const text = oneLine(decodeHTMLStrict(piece.replace(NOT_SPOKEN, '')));
      const said = text.replace(NEW_VOICE, '');
      if (said)
        lines.push({
          text: said,
          speaker,
          time: Math.round(time * 1000) / 1000,
          isNewVoice: said !== text,
        });
    }
  }
  return lines;
}

/** Where voices are not tagged, "Ann Lee: " names the speaker, as in a meeting's transcript. */
function withLabels(lines: readonly Line[]): readonly Line[] {
  if (lines.some(({ speaker }) => speaker)) return lines;
  const areAllLabelled =
    lines.filter(({ text }) => ANY_LABEL.test(text)).length > 0.8 * lines.length;
  const labels = lines.map(({ text }) => (areAllLabelled ? ANY_LABEL : LABEL).exec(text)?.[1]);
  const areCommon = labels.filter(Boolean).length >= Math.max(2, lines.length / 5);
  let speaker: string | undefined;
  return lines.map((line, i) => {
    const label = areCommon || labels[i] === labels[i]?.toUpperCase() ? labels[i] : undefined;
    if (label || line.isNewVoice) speaker = label;
    return { ...line, speaker, text: label ? line.text.slice(label.length + 2) : line.text };
  });
}
