import { type Block, checkNames } from '@theta/core';
import { labelOf } from '../blocks/labels.js';
import { layoutBlocks } from '../blocks/layout.js';
import { linesOf } from '../blocks/lines.js';
import { blankMargins } from '../blocks/margins.js';
import { dateline, listMarker } from '../blocks/markers.js';
import { lineBlocks } from '../blocks/structure.js';
import { detectLanguage } from '../languages/detect.js';
import type { Language } from '../languages/language.js';
import { getLanguage } from '../languages/registry.js';
import { type Span, trim } from '../span.js';
import { runSync } from '../steps.js';
import { type Context, contextOf } from './context.js';
import { inlineItems } from './inline-lists.js';
import { lineJoiner } from './one-line.js';
import { cutRunOn } from './run-ons.js';
import { cutAtStops } from './stops.js';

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

/**
 * Returns a function that splits a block of this text into sentences. `place` is the block's index.
 */
export function blockSplitter(
  text: string,
  language: Language,
  sentencePerLine = false,
): (block: Block, place: number) => Generator<SentenceSpan> {
  const oneLine = lineJoiner(text);
  const context = contextOf(text, language);
  return function* (block, place) {
    const byLine = sentencePerLine || block.kind === 'code' || block.kind === 'table';
    const body = byLine ? block : bodyOf(text, block, place);
    const content = text.slice(body.start, body.end);
    for (const piece of byLine ? runSync(linesOf(content)) : sentencesIn(content, context)) {
      const { start, end } = trim(content, piece);
      if (start === end) continue;
      yield {
        text: oneLine(content.slice(start, end)),
        start: body.start + start,
        end: body.start + end,
      };
    }
  };
}

/** A block without its heading marks, label or dateline. */
export function bodyOf(text: string, block: Block, place: number): Span {
  const { start, end } = trim(text, block);
  const head = text.slice(start, Math.min(end, start + 240));
  if (block.kind === 'heading') {
    const [opening, closing] = [/^#{1,6}\s+/.exec(head), /\s+(?:#+|[=~-]{3,})$/.exec(head)];
    return {
      start: start + (opening?.[0].length ?? 0),
      end: closing ? start + Math.max(closing.index, opening?.[0].length ?? 0) : end,
    };
  }
  const [firstLine] = head.split(/[\r\n]/, 1);
  if (firstLine === block.speaker) return { start: start + firstLine.length, end };
  const label = block.speaker === undefined && block.time === undefined ? undefined : labelOf(head);
  if (label && (label.speaker ?? block.speaker) === block.speaker)
    return { start: start + label.length, end };
  return { start: start + (place < 4 && !listMarker(head) ? dateline(head).length : 0), end };
}

function* sentencesIn(block: string, context: Context): Generator<Span> {
  for (const item of inlineItems(block, context.language)) {
    const text = block.slice(item.start, item.end);
    for (const stop of cutAtStops(text, context)) {
      const sentence = trim(text, stop);
      const offset = item.start + sentence.start;
      for (const { start, end } of cutRunOn(text.slice(sentence.start, sentence.end))) {
        yield { start: offset + start, end: offset + end };
      }
    }
  }
}

/** Cuts a whole text into sentences, headings and speakers' labels included. Bullets and datelines are left out. */
export function splitSentences(text: string, options: SplitOptions = {}): SentenceSpan[] {
  checkNames(options, ['language', 'sentencePerLine']);
  const { sentencePerLine } = options;
  const language = getLanguage(options.language ?? detectLanguage(text));
  const plain = sentencePerLine ? text : blankMargins(text);
  const split = blockSplitter(plain, language, sentencePerLine);
  const blocks = runSync<readonly Block[]>(
    sentencePerLine ? lineBlocks({ text }) : layoutBlocks(text, plain, language),
  );
  return blocks.flatMap((block, place) => [...split(block, place)]);
}

/**
 * The sentences of a summary or a reference: its lines or, if it is all on one line, that line
 * split at sentence-ending marks. No word is left out.
 */
export function splitSummary(text: string, language: string): string[] {
  const lines = (/[\n\r]/.test(text) ? text.split(/[\n\r]+/) : [text]).filter(
    (line) => line.trim() !== '',
  );
  if (lines.length !== 1) return lines.map((line) => line.trim());
  const [line] = lines;
  const spans = [...cutAtStops(line, contextOf(line, getLanguage(language)))];
  return spans.map(({ start, end }) => line.slice(start, end).trim()).filter(Boolean);
}
