import {
  type Block,
  type Document,
  isContent,
  type PreparedTopic,
  type Sentence,
} from '@theta/core';
import { blankMargins } from './blocks/margins.js';
import { documentBlocks, lineBlocks } from './blocks/structure.js';
import { declaredLanguage, detectOther } from './languages/detect.js';
import type { Language } from './languages/language.js';
import { getLanguage } from './languages/registry.js';
import { limits, tooLarge } from './limits.js';
import { blockSplitter } from './sentences/split.js';
import { runSync, type Steps } from './steps.js';

/** How a topic's documents are read. */
export interface ReadingOptions {
  /** The topic's language, and whether the caller or the topic set it, or it was detected. */
  readonly language: string;
  readonly setBy?: 'caller' | 'topic';
  readonly sentencePerLine?: boolean;
  readonly headings?: boolean;
}

/** What was found in a topic's documents: each one's language and blocks, and all their sentences. */
export interface Reading {
  readonly languages: readonly Language[];
  readonly blocks: readonly (readonly Block[])[];
  readonly sentences: readonly Sentence[];
}

/** Keyed by a topic's `documents` array, which copies of the topic share. */
const readings = new WeakMap<readonly Document[], ReadingOptions | Reading>();

/** Records the options with which the documents will be read on first use. */
export function planReading(documents: readonly Document[], options: ReadingOptions): void {
  readings.set(documents, options);
}

/** Reads a topic's documents, once. @internal */
export function* readingOf({
  documents,
  language,
}: Pick<PreparedTopic, 'documents' | 'language'>): Steps<Reading> {
  const known = readings.get(documents) ?? { language };
  if ('sentences' in known) return known;
  const reading = yield* read(documents, known);
  readings.set(documents, reading);
  return reading;
}

/**
 * Each document's blocks, given or inferred. `Sentence.block` is an index into its document's list.
 */
export function blocksOf(topic: PreparedTopic): readonly (readonly Block[])[] {
  return runSync(readingOf(topic)).blocks;
}

/** Each document's language: its own `language`, the topic's, or another that it is plainly in. */
export function languagesOf(topic: PreparedTopic): string[] {
  return runSync(readingOf(topic)).languages.map(({ code }) => code);
}

function* read(documents: readonly Document[], options: ReadingOptions): Steps<Reading> {
  const characters = documents.reduce((sum, { text }) => sum + text.length, 0);
  if (characters > limits.characters) throw tooLarge('characters');
  const { sentencePerLine } = options;
  const languages: Language[] = [];
  const blocks: (readonly Block[])[] = [];
  const texts: string[] = [];
  for (const source of documents) {
    const language = getLanguage(languageOf(source, options, documents.length));
    const text = sentencePerLine ? source.text : blankMargins(source.text);
    yield;
    blocks.push(
      yield* sentencePerLine ? lineBlocks(source) : documentBlocks(source, text, language),
    );
    languages.push(language);
    texts.push(text);
  }

  const isRead = blockFilter(blocks, options);
  const named = hasSeveralSpeakers(blocks);
  const sentences: Sentence[] = [];
  for (const [document, own] of blocks.entries()) {
    const split = blockSplitter(texts[document], languages[document], sentencePerLine);
    let index = 0;
    for (let block = 0; block < own.length; block++) {
      const part = own[block];
      if (!isRead(part)) continue;
      const speaker = named ? part.speaker?.replace(/\s+/g, ' ') : undefined;
      for (const { text, start, end } of split(part, block)) {
        if (sentences.length === limits.sentences) throw tooLarge('sentences');
        const sentence = { text, document, index: index++, start, end, block };
        sentences.push(speaker ? { ...sentence, speaker } : sentence);
        if (sentences.length % 64 === 0) yield;
      }
    }
  }
  return { languages, blocks, sentences };
}

function languageOf(
  document: Document,
  { language, setBy }: ReadingOptions,
  documents: number,
): string {
  if (setBy === 'caller') return language;
  // Detection knows only registered languages, so it must not override an unregistered one.
  const mayDiffer = documents > 1 && (!setBy || getLanguage(language).stopwords.size > 0);
  return (
    declaredLanguage(document) ?? (mayDiffer ? detectOther(document.text, language) : language)
  );
}

/** Keeps only content blocks. If there are none, keeps the tables, or failing that everything. */
function blockFilter(
  blocks: Reading['blocks'],
  { headings }: ReadingOptions,
): (block: Block) => boolean {
  const isTable = ({ kind }: Block): boolean => kind === 'table';
  const has = (test: (block: Block) => boolean): boolean => blocks.some((own) => own.some(test));
  if (!has(isContent)) return has(isTable) ? isTable : () => true;
  return (block) => isContent(block) || (headings === true && block.kind === 'heading');
}

/** Speakers are named in a summary only if there are several. */
function hasSeveralSpeakers(blocks: Reading['blocks']): boolean {
  const speakers = new Set<string | undefined>();
  for (const own of blocks)
    for (const block of own) if (isContent(block)) speakers.add(block.speaker);
  return speakers.size > 1;
}
