import { type Block, checkNames } from '@theta/core';
import { linesOf } from '../blocks/lines.js';
import { blankMargins } from '../blocks/margins.js';
import { dateline, listMarker } from '../blocks/markers.js';
import { documentBlocks } from '../blocks/structure.js';
import { labelOf } from '../blocks/turns.js';
import { detectLanguage } from '../languages/detect.js';
import type { Language } from '../languages/language.js';
import { getLanguage } from '../languages/registry.js';
import { type Span, trim } from '../span.js';
import { lineJoiner } from './one-line.js';
import { cutRunOn } from './run-ons.js';
import { byFunctionWord, cutAtStops, type Judge } from './stops.js';

/** How a text is cut into sentences. */
export interface SplitOptions {
  /** Detected when absent. */
  readonly language?: string;
  /** Each line is one sentence. Default false: a single line break is a wrap. */
  readonly sentencePerLine?: boolean;
}

/** A sentence on one line, and where it stands in the text. */
export interface SentenceSpan extends Span {
  readonly text: string;
}

/** Makes the function that cuts a block of this document into sentences, after its marker. */
export function blockSplitter(
  document: string,
  language: Language,
  judge: Judge,
  sentencePerLine = false,
): (block: Block, place: number) => Generator<SentenceSpan> {
  const text = sentencePerLine ? document : blankMargins(document);
  const oneLine = lineJoiner(text);
  return function* (block, place) {
    const from = block.start + (sentencePerLine ? 0 : markerLength(text, block, place));
    const content = text.slice(from, block.end);
    for (const piece of sentencePerLine ? linesOf(content) : pieces(content, language, judge)) {
      const { start, end } = trim(content, piece);
      if (start === end) continue;
      yield { text: oneLine(content.slice(start, end)), start: from + start, end: from + end };
    }
  };
}

function markerLength(text: string, { kind, start, end, speaker }: Block, place: number): number {
  const head = text.slice(start, Math.min(end, start + 250));
  if (kind === 'heading') return /^#{1,6}\s+/.exec(head)?.[0].length ?? 0;
  const label = speaker === undefined ? undefined : labelOf(head);
  if (label && label.speaker === speaker) return label.length;
  return (listMarker(head) || (place < 4 ? dateline(head) : '')).length;
}

function* pieces(block: string, language: Language, judge: Judge): Generator<Span> {
  for (const stop of cutAtStops(block, language, judge)) {
    const { start, end } = trim(block, stop);
    for (const piece of cutRunOn(block.slice(start, end))) {
      yield { start: start + piece.start, end: start + piece.end };
    }
  }
}

export function splitWith(judge: Judge, text: string, options: SplitOptions): SentenceSpan[] {
  checkNames(options, ['language', 'sentencePerLine']);
  const language = getLanguage(options.language ?? detectLanguage(text));
  const split = blockSplitter(text, language, judge, options.sentencePerLine);
  return documentBlocks({ text }, language, options.sentencePerLine).flatMap((block, place) => [
    ...split({ ...block, speaker: undefined }, place),
  ]);
}

/** Cuts a whole text into sentences, headings and labels included, but for bullets and datelines. */
export function splitSentences(text: string, options: SplitOptions = {}): SentenceSpan[] {
  return splitWith(byFunctionWord, text, options);
}

/**
 * The sentences of a summary or a reference: its lines or, if it is all on one line, what the
 * sentence-ending marks make of that line. No word is left out.
 */
export function splitSummary(text: string, language: string): string[] {
  const lines = text.split(/[\n\r]+/).filter((line) => line.trim() !== '');
  if (lines.length !== 1) return lines.map((line) => line.trim());
  const [line] = lines;
  const spans = [...cutAtStops(line, getLanguage(language), byFunctionWord)];
  return spans.map(({ start, end }) => line.slice(start, end).trim()).filter(Boolean);
}
