import type { Block, PreparedTopic } from '@theta/core';
import { parentHeadings } from '@theta/scoring/answers';
import { blocksOf, type SentenceSpan, splitSentences } from '@theta/text/light';
import type { Span } from '../types.js';
import { jsonRecords } from './json.js';
import type { Part } from './part.js';

const LEAD_IN = /[:：]\W{0,2}$/;
const TABLE_RULE = /^[\s|:+]*-[-\s|:+]*$/;

/** Cuts each of the topic's documents into parts, and says which need which. */
export function partsOf(topic: PreparedTopic): Part[] {
  const sentences = blocksOf(topic).map((blocks) => blocks.map((): SentenceSpan[] => []));
  for (const sentence of topic.sentences()) {
    sentences[sentence.document][sentence.block ?? 0].push(sentence);
  }
  const parts: Part[] = [];
  topic.documents.forEach(({ text }, chunk) => {
    const splitter = new ChunkSplitter(parts, chunk, text);
    if (!splitter.addJson()) {
      splitter.addBlocks(blocksOf(topic)[chunk], sentences[chunk], topic.language);
    }
  });
  return parts;
}

/** Appends one chunk's parts to a list. */
class ChunkSplitter {
  readonly #frame: number;
  #block: Pick<Part, 'block' | 'kind'> = { block: 0, kind: 'paragraph' };
  /** The current table's header, the current speaker's label, and the list items still open. */
  #header: number | undefined;
  #label: number | undefined;
  #items: { depth: number; part: number }[] = [];

  constructor(
    private readonly parts: Part[],
    private readonly chunk: number,
    private readonly text: string,
  ) {
    this.#frame = this.#add('frame', { start: 0, end: 0 }, []);
  }

  /** JSON is cut like a table: it loses whole records, and stays valid. */
  addJson(): boolean {
    const records = jsonRecords(this.text);
    if (!records) return false;
    this.#block = { block: 0, kind: 'table' };
    const closing = this.parts.length + records.length + 1;
    const opening = this.#add('marker', { start: 0, end: records[0].start }, [
      this.#frame,
      closing,
    ]);
    for (const record of records) this.#add('content', record, [opening]);
    this.#add('marker', { start: records[records.length - 1].end, end: this.text.length }, []);
    return true;
  }

  addBlocks(
    blocks: readonly Block[],
    sentences: readonly SentenceSpan[][],
    language: string,
  ): void {
    const parents = parentHeadings(blocks);
    const headings = new Map<number, number>();
    let leadIn: number[] = [];
    blocks.forEach((block, place) => {
      const { kind, end } = block;
      const start = this.#startAfter(blocks[place - 1]?.end ?? 0, block);
      const isListed = kind === 'item' || kind === 'table' || kind === 'code';
      const needs = [headings.get(parents[place]) ?? this.#frame, ...(isListed ? leadIn : [])];
      this.#block = { block: place, kind };
      if (kind !== 'table') this.#header = undefined;
      if (!isListed) this.#items = [];

      if (kind === 'heading') {
        // With nothing under it, a heading may be a short statement, and counts as content.
        const role = parents[place + 1] === place ? 'heading' : 'content';
        headings.set(place, this.#add(role, { start, end }, needs));
      } else if (kind === 'code') this.#add('content', { start, end }, needs);
      else if (kind === 'table') this.#addRows({ start, end }, needs);
      else {
        const own = sentences[place].length > 0 ? sentences[place] : this.#split(block, language);
        this.#addSentences({ ...block, start }, own, needs);
      }
      const last = this.parts.length - 1;
      if (!isListed) leadIn = LEAD_IN.test(this.parts[last].text.slice(-3)) ? [last] : [];
    });
  }

  /** A block takes its indentation with it, and any label that a reader left before it. */
  #startAfter(previousEnd: number, { start }: Block): number {
    const gap = this.text.slice(previousEnd, start);
    const lead = gap.length - gap.trimStart().length;
    return previousEnd + gap.lastIndexOf('\n', lead) + 1;
  }

  /** The topic has no sentences for notes, captions and references, but they may hold the answer. */
  #split({ start, end }: Block, language: string): SentenceSpan[] {
    const text = this.text.slice(start, end);
    const own = splitSentences(text, { language });
    if (own.length === 0) return [{ text, start, end }];
    return own.map((one) => ({ ...one, start: start + one.start, end: start + one.end }));
  }

  #addSentences(block: Block, sentences: readonly SentenceSpan[], inherited: number[]): void {
    const { kind, start, end, level } = block;
    const opening = { start, end: sentences[0].start };
    const marks = this.text.slice(opening.start, opening.end);
    const isMarked = kind !== 'paragraph' && marks.trim() !== '';
    const needs = [...inherited];
    const depth = level ?? marks.length - marks.trimStart().length;
    if (kind === 'item') {
      this.#items = this.#items.filter((item) => item.depth < depth);
      needs.push(...this.#items.slice(-1).map(({ part }) => part));
    }
    if (isMarked) this.#label = this.#add('marker', opening, []);
    else if (kind !== 'turn') this.#label = undefined;
    if (this.#label !== undefined) needs.push(this.#label);
    if (kind === 'item') this.#items.push({ depth, part: this.parts.length });
    sentences.forEach((sentence, i) => {
      const span = {
        start: i === 0 && !isMarked ? start : sentence.start,
        end: i === sentences.length - 1 ? end : sentence.end,
      };
      this.#add('content', span, needs, sentence.text);
    });
  }

  /** A reader gives a block a row, and the first is the header. In Markdown a rule follows it. */
  #addRows({ start, end }: Span, needs: number[]): void {
    const table = this.text.slice(start, end);
    const rows = Array.from(table.matchAll(/.*\S/g), ({ 0: text, index }) => ({
      text,
      start: start + index,
      end: start + index + text.length,
    }));
    const isRuled = rows.length > 1 && TABLE_RULE.test(rows[1].text);
    if (isRuled) rows.splice(0, 2, { ...rows[0], end: rows[1].end });
    if (rows.length > 1 || isRuled) this.#header = undefined;
    // A chunk that starts in the middle of a Markdown table has lost the header.
    const isHeadless = !isRuled && start === 0 && table[0] === '|';
    for (const row of rows) {
      const header = isHeadless ? undefined : this.#header;
      if (header === undefined) this.#header = this.#add('content', row, needs, row.text);
      else this.#add('content', row, [header], `${row.text} ${this.parts[header].text}`);
    }
  }

  #add(role: Part['role'], { start, end }: Span, needs: number[], text?: string): number {
    const { block, kind } = this.#block;
    const own = text ?? this.text.slice(start, end);
    const { chunk, parts } = this;
    return parts.push({ chunk, start, end, role, block, kind, needs: [...needs], text: own }) - 1;
  }
}
