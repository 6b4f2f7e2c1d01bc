import type { Block } from './blocks.js';

/** How long a summary may be. Give one of the four. */
export interface Budget {
  /** Runs of non-space characters; in unspaced scripts, a segmenter's words. */
  readonly words?: number;
  readonly sentences?: number;
  /** Unicode code points, with one line break between sentences. */
  readonly chars?: number;
  /** A share of the sources' words, in (0, 1]. It is raised if no sentence would fit. */
  readonly ratio?: number;
}

/** A source text. A single line break is a wrap; a blank line ends a paragraph. */
export interface Document {
  readonly id: string;
  readonly title?: string;
  readonly text: string;
  /** The structure of `text`. Inferred from it when absent. */
  readonly blocks?: readonly Block[];
  /** A BCP 47 code, where it is not the topic's. */
  readonly language?: string;
  /** The file's metadata, such as its author and date. */
  readonly metadata?: Readonly<Record<string, unknown>>;
}

/** A summary that others are measured against. A line break ends a sentence. */
export interface Reference {
  readonly id: string;
  readonly text: string;
}

/** A summary content unit of a pyramid, weighted by the number of references that hold it. */
export interface ContentUnit {
  readonly id: string;
  readonly label: string;
  readonly weight: number;
}

/** One system's summary of a topic. A line break ends a sentence. */
export interface Summary {
  readonly system: string;
  readonly text: string;
  /** Written by a person. If `system` is also a reference's id, this is that reference. */
  readonly human?: boolean;
  /** The pyramid units that people found in it. */
  readonly units?: readonly string[];
  readonly judgments?: Readonly<Record<string, number>>;
}

/** One line of a data set: sources, references and summaries about one thing. */
export interface Topic {
  readonly id: string;
  /** A BCP 47 code such as `en`; detected when absent. */
  readonly language?: string;
  readonly budget?: Budget;
  readonly query?: string;
  readonly documents?: readonly Document[];
  /** What the reader already knows. */
  readonly background?: readonly Document[];
  readonly references?: readonly Reference[];
  readonly pyramid?: readonly ContentUnit[];
  readonly summaries?: readonly Summary[];
}

/** A text as callers may give it: a bare string, or an object whose id is optional. */
export type TextInput = string | (Omit<Document, 'id'> & { readonly id?: string });

/** A topic as callers may give it. */
export interface TopicInput extends Omit<Topic, 'id' | 'documents' | 'background' | 'references'> {
  readonly id?: string;
  readonly documents?: readonly TextInput[];
  readonly background?: readonly TextInput[];
  readonly references?: readonly TextInput[];
}

/** A sentence of a topic's documents. */
export interface Sentence {
  /** The sentence on one line: its white space is collapsed. */
  readonly text: string;
  /** The index of its document in `topic.documents`. */
  readonly document: number;
  /** Its index among that document's sentences. */
  readonly index: number;
  /** Offsets into the document's text, in UTF-16 code units. */
  readonly start: number;
  readonly end: number;
  /** The index of its block among that document's blocks, given or inferred. */
  readonly block?: number;
  /** The speaker. A summary shows the name before the sentence; `text` does not include it. */
  readonly speaker?: string;
}

/** How source-side scorers turn text into terms. */
export interface Preprocessing {
  /** Default true. */
  readonly stem?: boolean;
  /** Replaces the language's list; `[]` keeps every word. */
  readonly stopwords?: readonly string[];
  /** `character` makes each character of an unspaced script a token. Default `word`. */
  readonly tokens?: 'word' | 'character';
}

/** A topic that scorers can bind to, made by `prepare` of `@theta/text`. */
export interface PreparedTopic extends Topic {
  readonly language: string;
  readonly documents: readonly Document[];
  readonly background: readonly Document[];
  readonly references: readonly Reference[];
  readonly pyramid: readonly ContentUnit[];
  readonly summaries: readonly Summary[];
  readonly preprocessing: Preprocessing;
  /** The items of a search. Split on the first call; copies of the topic share the result. */
  readonly sentences: () => readonly Sentence[];
}

/** Whether `prepare` has made this topic. */
export function isPrepared(topic: TopicInput | PreparedTopic): topic is PreparedTopic {
  return 'sentences' in topic && typeof topic.sentences === 'function';
}
