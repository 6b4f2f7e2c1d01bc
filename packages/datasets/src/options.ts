import { checkChoice, checkNames, type InputError } from '@theta/core';
import { MARKUPS, type Markup } from '@theta/readers';

/** What every reader takes. */
export interface ReadOptions {
  /** A WHATWG label such as `windows-1251`. Default: detected. A byte-order mark overrides it. */
  readonly encoding?: string;
  /** Called for each guess that was made, and for each file or part that was not read. */
  readonly onWarning?: (message: string) => void;
}

export type { Markup };

/** What `readDocuments` takes. */
export interface DocumentOptions extends ReadOptions {
  /** How to read text files. Default: by each one's name and content. */
  readonly markup?: Markup;
  /** Leaves Markdown as it is written, like plain text. Default false. */
  readonly verbatim?: boolean;
}

/** What every reader of topics takes. */
export interface StreamOptions extends ReadOptions {
  /** Called for each bad topic, and the rest are read. Default: the first is thrown. */
  readonly onError?: (error: InputError) => void;
}

/**
 * The columns (or JSON fields) that hold a topic's parts. Default: those of common
 * public sets. A nested field is named by its path, such as `output.text`.
 */
export interface Columns {
  readonly id?: string;
  readonly title?: string;
  readonly query?: string;
  /** The column that names each row's system. */
  readonly system?: string;
  readonly document?: string | readonly string[];
  readonly reference?: string | readonly string[];
  /** Systems' summaries. Without a `system` column, each system is named after its column. */
  readonly candidate?: string | readonly string[];
}

/** What `readTopics` takes. */
export interface TopicOptions extends StreamOptions, DocumentOptions {
  readonly columns?: Columns;
  /** Gather rows that name a system into topics. Default true; else each is a topic at once. */
  readonly group?: boolean;
}

/** Accepts the options of every reader, so that one options object can be passed to several. */
export function checkOptions(options: DocumentOptions, own: readonly string[] = []): void {
  checkNames(options, [
    'encoding',
    'markup',
    'verbatim',
    'columns',
    'group',
    'onWarning',
    'onError',
    ...own,
  ]);
  if (options.markup !== undefined) {
    checkChoice('markup', options.markup, MARKUPS);
  }
}
