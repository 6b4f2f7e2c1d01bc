import type { Span } from '../types.js';
import type { Part } from './part.js';

/** A chunk's kept text, and where its pieces stand in the source. */
export interface Excerpt {
  readonly text: string;
  readonly spans: readonly Span[];
}

/** The excerpt of each chunk that has a part among `kept`, in the chunks' order. */
export function excerptsOf(
  chunks: readonly { readonly text: string }[],
  parts: readonly Part[],
  kept: Iterable<number>,
  mark = '',
): Map<number, Excerpt> {
  const byChunk = new Map<number, number[]>();
  for (const place of Int32Array.from(kept).sort()) {
    const { chunk, role } = parts[place];
    if (role === 'frame') byChunk.set(chunk, []);
    else byChunk.get(chunk)?.push(place);
  }
  return new Map(
    Array.from(byChunk, ([chunk, places]) => [
      chunk,
      join(chunks[chunk].text, parts, places, mark),
    ]),
  );
}

export function whole(text: string): Excerpt {
  return { text, spans: text === '' ? [] : [{ start: 0, end: text.length }] };
}

function join(source: string, parts: readonly Part[], places: number[], mark: string): Excerpt {
  if (places.length === 0) return whole('');
  const [first, last] = [places[0], places[places.length - 1]];
  const startsCut = parts[first - 1].role !== 'frame' || parts[first].lostStart;
  const endsCut = parts[last + 1]?.chunk === parts[last].chunk || parts[last].lostEnd;
  const isSplit = (i: number): boolean =>
    i > 0 && Boolean(parts[places[i - 1]].lostEnd || parts[places[i]].lostStart);
  const isCutAt = (i: number): boolean => isSplit(i) || (i > 0 && places[i - 1] !== places[i] - 1);
  if (!startsCut && !endsCut && !places.some((_, i) => isCutAt(i))) return whole(source);

  const newline = source.includes('\r\n') ? '\r\n' : '\n';
  /** What parts two parts that were not neighbours, or either of them from a mark. */
  const spaceBetween = (before: Part, after: Part): string => {
    if (before.block === after.block && before.kind !== 'table') return ' ';
    const isListed = before.kind === after.kind && (after.kind === 'item' || after.kind === 'turn');
    const isTight = isListed && !/\n\s*\n/.test(source.slice(before.end, after.start));
    return isTight ? newline : newline + newline;
  };
  const spans = [{ start: parts[first].start, end: parts[first].end }];
  let text =
    startsCut && mark
      ? mark + spaceBetween(parts[parts[first].lostStart ? first : first - 1], parts[first])
      : '';
  text += source.slice(parts[first].start, parts[first].end);
  // A mark between rows would break their table, so it waits for the table's end.
  let lostRows = false;

  for (let i = 1; i < places.length; i++) {
    const [before, part] = [parts[places[i - 1]], parts[places[i]]];
    const isCut = isCutAt(i);
    const inTable =
      before.kind === 'table' && (before.block === part.block || continuesTable(parts, part));
    const gap = source.slice(parts[places[i] - 1].end, part.start);
    const isMarked = mark !== '' && !inTable && (isCut || lostRows);
    if (isMarked) {
      const space = spaceBetween(before, part);
      text += before.role === 'marker' ? `${mark} ` : space + mark + space;
    } else if (!isCut) text += gap;
    else if (before.role !== 'marker') {
      // Half a sentence must not seem to run on into another.
      if (isSplit(i)) text += newline + newline;
      else text += inTable || before.block === part.block ? gap : spaceBetween(before, part);
    }
    text += source.slice(part.start, part.end);
    lostRows = inTable && (lostRows || isCut);
    if (isCut || isMarked) spans.push({ start: part.start, end: part.end });
    else spans[spans.length - 1].end = part.end;
  }
  if (mark && (endsCut || lostRows)) {
    const next = endsCut && !parts[last].lostEnd ? last + 1 : last;
    text += spaceBetween(parts[last], parts[next]) + mark;
  }
  return { text, spans };
}

/** Whether a part is a row under a header, or the end of a JSON text. */
function continuesTable(parts: readonly Part[], { kind, role, needs }: Part): boolean {
  return kind === 'table' && (role === 'marker' || parts[needs[0]].kind === 'table');
}
