import { checkChoice, checkNames, type Document, InputError, OptionError } from '@theta/core';
import { assemble, type Content, type Context, type Passage } from './content.js';
import { type DecodeOptions, decode, decodeMarkup, unixLines } from './encoding/decode.js';
import { binaryFormatOf, extensionOf, MARKUPS, type Markup, markupOf, startOf } from './formats.js';
import { documentLimits, tooLarge } from './limits.js';

/** What `parseDocument` and `parseDocuments` take. */
export interface ParseOptions extends DecodeOptions {
  /** The file's name: the document's `id`, and a hint at its format. Default `document`. */
  readonly name?: string;
  /** How to read a text file. Default: by its name and content. */
  readonly markup?: Markup;
}

/** A document, with what its reader had to guess or could not read. */
export interface ParsedDocument extends Document {
  /** The messages that `onWarning` got for the file. */
  readonly warnings: readonly string[];
}

/**
 * Reads a file's bytes, or its text: HTML, Markdown, PDF, .docx, DUC and TAC SGML, subtitles, e-mail
 * or plain text. Plain text comes back unchanged, without `blocks`. Nothing is fetched or run.
 * The stories of an SGML file and the threads of a mailbox are joined, each under its title.
 */
export async function parseDocument(
  file: Uint8Array | ArrayBuffer | string,
  options: ParseOptions = {},
): Promise<ParsedDocument> {
  return (await parse(file, options, joinContents))[0];
}

/** Like `parseDocument`, but each SGML story or mail thread is a document, with the id `name#part`. */
export function parseDocuments(
  file: Uint8Array | ArrayBuffer | string,
  options: ParseOptions = {},
): Promise<ParsedDocument[]> {
  return parse(file, options, (contents) => contents);
}

async function parse(
  given: Uint8Array | ArrayBuffer | string,
  options: ParseOptions,
  arrange: (contents: Content[]) => Content[],
): Promise<ParsedDocument[]> {
  checkNames(options, ['name', 'markup', 'encoding', 'onWarning']);
  if (options.markup !== undefined) checkChoice('markup', options.markup, MARKUPS);
  const { name = 'document' } = options;
  const file = bytesOrText(given);
  if (file.length > documentLimits.bytes) throw tooLarge('Its content', name);

  const warnings: string[] = [];
  function onWarning(message: string): void {
    if (warnings.includes(message)) return;
    warnings.push(message);
    options.onWarning?.(message);
  }
  const context = { place: name, warn: (message: string) => onWarning(`${name}: ${message}`) };
  const read = await readFile(file, context, { ...options, onWarning });
  const documents =
    typeof read === 'string'
      ? [{ id: name, text: read, warnings }]
      : arrange(read).map((content, i, all) => ({
          id: all.length > 1 ? `${name}#${content.part || i + 1}` : name,
          ...assemble(content),
          warnings,
        }));
  const withText = documents.filter(({ text }) => /\S/.test(text));
  if (withText.length > 0) return withText;
  const problem = file.length === 0 ? 'It is empty.' : 'It contains no text.';
  throw new InputError(problem, { place: name, cure: 'Give a file with some sentences.' });
}

/** Loads the reader of the file's format, and runs it. Plain text is returned as a string. */
async function readFile(
  file: Uint8Array | string,
  context: Context,
  options: ParseOptions,
): Promise<Content[] | string> {
  const { place } = context;
  if (typeof file !== 'string') {
    const binary = binaryFormatOf(file);
    if (binary === 'pdf') return [await (await import('./pdf/pdf.js')).readPdf(file, context)];
    if (binary === 'zip') return [await (await import('./docx/docx.js')).readDocx(file, context)];
    const cure = 'Save it as .docx, PDF, text or CSV.';
    if (binary) throw new InputError(`${binary} cannot be read.`, { place, cure });
  } else if (/^%PDF-\d/.test(file) || file.startsWith('PK\x03\x04')) {
    const cure = 'Give its bytes, as a Uint8Array or an ArrayBuffer.';
    throw new InputError('A PDF or .docx file cannot be read from a string.', { place, cure });
  }
  const textBy = async (decoder: typeof decode): Promise<string> =>
    typeof file === 'string' ? file.replace(/^\ufeff/, '') : decoder(file, place, options);
  const lines = async (decoder: typeof decode): Promise<string> => unixLines(await textBy(decoder));
  switch (options.markup ?? markupOf(startOf(file), extensionOf(place))) {
    case 'text':
      return textBy(decode);
    case 'markdown':
      return [(await import('./markdown.js')).readMarkdown(await lines(decode), context)];
    case 'html':
      return [(await import('./html/html.js')).readHtml(await lines(decodeMarkup), context)];
    case 'sgml':
      return (await import('./sgml.js')).readSgml(await lines(decodeMarkup), context);
    case 'subtitles':
      return [(await import('./subtitles.js')).readSubtitles(await lines(decode), context)];
    case 'email':
      return (await import('./email/email.js')).readEmail(file, context, () => textBy(decode));
  }
}

function bytesOrText(file: unknown): Uint8Array | string {
  if (typeof file === 'string') return file;
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === '[object ArrayBuffer]')
    return new Uint8Array(file as ArrayBuffer);
  throw new OptionError('A document must be a Uint8Array, an ArrayBuffer or a string.', {
    cure: 'For a File, a Blob or a Response, give await file.arrayBuffer().',
  });
}

function joinContents(contents: Content[]): Content[] {
  if (contents.length < 2) return contents;
  const underTitle = ({ title = '', passages }: Content): Passage[] => [
    { kind: 'heading', level: 1, text: title },
    ...passages,
  ];
  return [{ passages: contents.flatMap(underTitle) }];
}
