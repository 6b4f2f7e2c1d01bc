import {
  checkChoice,
  checkNames,
  type Document,
  InputError,
  type PreparedTopic,
  type Preprocessing,
  type Sentence,
  type TextInput,
  type TopicInput,
} from '@theta/core';
import { declaredLanguage, detectLanguage } from './languages/detect.js';
import { getLanguage } from './languages/registry.js';
import { planReading, readingOf } from './reading.js';
import type { SplitOptions } from './sentences/split.js';
import { runSync } from './steps.js';

/** How a topic's text is read. `language` overrides the topic's own, and its documents'. */
export interface PrepareOptions extends SplitOptions, Preprocessing {
  /** Read headings as sentences too. Default false: only content is read. */
  readonly headings?: boolean;
}

/** Makes a topic ready for scorers. Its documents are split when first needed. */
export function prepare(topic: TopicInput, options: PrepareOptions = {}): PreparedTopic {
  checkNames(options, ['language', 'sentencePerLine', 'headings', 'stem', 'stopwords', 'tokens']);
  const { stem, stopwords, tokens, sentencePerLine, headings } = options;
  if (tokens !== undefined) checkChoice('kind of tokens', tokens, ['word', 'character']);
  const documents = identify(topic.documents, 'documents');
  const references = identify(topic.references, 'references');
  const summaries = topic.summaries ?? [];
  const code =
    options.language ??
    topic.language ??
    sharedLanguage(documents) ??
    guessLanguage(sample(documents, references, summaries), documents[0]);
  const language = getLanguage(code).code;
  if (documents.length > 0) {
    const setBy = options.language ? 'caller' : topic.language ? 'topic' : undefined;
    planReading(documents, { language, setBy, sentencePerLine, headings });
  }
  let sentences: readonly Sentence[] | undefined;
  // `Object.assign` is ten times as fast as a spread here, which matters for a million topics.
  return Object.assign({}, topic, {
    id: topic.id ?? 'input',
    language,
    documents,
    background: identify(topic.background, 'background'),
    references,
    pyramid: topic.pyramid ?? [],
    summaries,
    preprocessing: { stem, stopwords, tokens },
    sentences: () => (sentences ??= runSync(readingOf({ documents, language })).sentences),
  });
}

/** The language in a file's metadata is often a template's default, so it is only a fallback. */
function guessLanguage(text: string, first?: Document): string {
  const detected = detectLanguage(text);
  const hint = detected === 'und' ? declaredLanguage(first?.metadata ?? {}) : undefined;
  return hint && hint !== 'en' ? hint : detected;
}

/** The language that all documents declare, if they agree. */
function sharedLanguage(documents: readonly Document[]): string | undefined {
  const first = documents[0] && declaredLanguage(documents[0]);
  return first && documents.every((other) => declaredLanguage(other) === first) ? first : undefined;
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
