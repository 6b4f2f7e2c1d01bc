import {
  type Block,
  checkChoice,
  checkNames,
  type Document,
  InputError,
  isContent,
  LimitError,
  type PreparedTopic,
  type Preprocessing,
  type Sentence,
  type TextInput,
  type TopicInput,
} from '@theta/core';
import { documentBlocks } from './blocks/structure.js';
import { detectLanguage } from './languages/detect.js';
import { getLanguage } from './languages/registry.js';
import { limits } from './limits.js';
import { blockSplitter, type SplitOptions } from './sentences/split.js';
import type { Judge } from './sentences/stops.js';

/** How a topic's text is read. `language` overrides the topic's own. */
export interface PrepareOptions extends SplitOptions, Preprocessing {}

export function prepareWith(
  judge: Judge,
  input: TopicInput,
  options: PrepareOptions,
): PreparedTopic {
  checkNames(options, ['language', 'sentencePerLine', 'stem', 'stopwords', 'tokens']);
  const { stem, stopwords, tokens, sentencePerLine } = options;
  if (tokens !== undefined) checkChoice('kind of tokens', tokens, ['word', 'character']);
  const documents = identify(input.documents, 'documents');
  const references = identify(input.references, 'references');
  const summaries = input.summaries ?? [];
  const code =
    options.language ?? input.language ?? detectLanguage(sample(documents, references, summaries));
  const language = getLanguage(code).code;
  let sentences: Sentence[] | undefined;
  let blocks: (readonly Block[])[] | undefined;
  const structure = (): (readonly Block[])[] =>
    (blocks ??= readBlocks(documents, language, sentencePerLine));
  structures.set(documents, structure);
  // Ten times as fast as a spread here, which shows on a million one-line topics.
  return Object.assign({}, input, {
    id: input.id ?? 'input',
    language,
    documents,
    background: identify(input.background, 'background'),
    references,
    pyramid: input.pyramid ?? [],
    summaries,
    preprocessing: { stem, stopwords, tokens },
    sentences: () =>
      (sentences ??= split(documents, structure(), { language, sentencePerLine }, judge)),
  });
}

function identify(texts: readonly TextInput[] | undefined, field: string): Document[] {
  if (texts === undefined) return [];
  if (!Array.isArray(texts)) throw new InputError(`"${field}" must be a list of texts.`);
  return texts.map((text: TextInput, i) => {
    const id = String(i + 1);
    if (typeof text === 'string') return { id, text };
    if (typeof text?.text === 'string') return { ...text, id: text.id ?? id };
    throw new InputError('This is not a text.', {
      place: `${field}[${i}]`,
      cure: 'Give a string, or an object with a "text" string.',
    });
  });
}

/** The openings of several texts, since the first may be short or odd. */
function sample(...groups: (readonly { readonly text: string }[])[]): string {
  const texts = groups.find((group) => group.length > 0)?.slice(0, 20) ?? [];
  const length = Math.max(300, 1500 / texts.length);
  return texts.map(({ text }) => text.slice(0, length)).join(' ');
}

const structures = new WeakMap<readonly Document[], () => (readonly Block[])[]>();

/** Each document's blocks, given or inferred. `Sentence.block` is a place in its document's list. */
export function blocksOf(topic: PreparedTopic): readonly (readonly Block[])[] {
  return structures.get(topic.documents)?.() ?? readBlocks(topic.documents, topic.language);
}

function readBlocks(
  documents: readonly Document[],
  language: string,
  perLine?: boolean,
): (readonly Block[])[] {
  const characters = documents.reduce((sum, { text }) => sum + text.length, 0);
  if (characters > limits.characters) throw tooLarge('characters');
  return documents.map((document) => documentBlocks(document, getLanguage(language), perLine));
}

function split(
  documents: readonly Document[],
  blocks: readonly (readonly Block[])[],
  options: SplitOptions & { language: string },
  judge: Judge,
): Sentence[] {
  const sentences: Sentence[] = [];
  documents.forEach((source, document) => {
    const cut = blockSplitter(
      source.text,
      getLanguage(options.language),
      judge,
      options.sentencePerLine,
    );
    let index = 0;
    blocks[document].forEach((part, block) => {
      if (!isContent(part)) return;
      const who = part.kind === 'turn' && part.speaker ? { speaker: part.speaker } : undefined;
      for (const { text, start, end } of cut(part, block)) {
        if (sentences.length === limits.sentences) throw tooLarge('sentences');
        sentences.push({ text, document, index: index++, start, end, block, ...who });
      }
    });
  });
  return sentences;
}

function tooLarge(unit: 'characters' | 'sentences'): LimitError {
  const limit = limits[unit].toLocaleString('en');
  return new LimitError(`The documents are past the limit of ${limit} ${unit}.`, {
    cure: 'Summarize them in parts, then summarize the summaries.',
  });
}
