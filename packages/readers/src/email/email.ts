import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { InputError, isContent } from '@theta/core';
import PostalMime, { type Email } from 'postal-mime';
import type { Content, Context, Passage } from '../content.js';
import { asUtf8, unixLines } from '../encoding/decode.js';
import { passagesOf } from '../html/passages.js';
import { checkCount, documentLimits, tooMany } from '../limits.js';
import { lengthOf, oneLine } from '../strings.js';
import { parseTree } from '../tree.js';
import { bodyOf } from './body.js';

/** The line before each message of an mbox file. */
const SEPARATOR = /^From \S+ +\w{3},? .*\d\d:\d\d.*\n(?=[\w-]+:)/m;
const FORWARD_PREFIX = /^(fwd?|wg|tr|rv) ?:/i;
const REPLY_PREFIX = /^((re|fwd?|aw|wg|sv|tr|rv|回复|答复) ?[:：] ?)+/i;

/** The threads of an .eml or mbox file: its messages, grouped by subject, each a turn of its sender. */
export async function readEmail(
  file: Uint8Array | string,
  context: Context,
  decode: () => Promise<string>,
): Promise<Content[]> {
  const { place } = context;
  // Each MIME part declares its own encoding, so keep the raw bytes, one per character.
  let raw = typeof file === 'string' ? '' : isomorphicDecode(file);
  if (!/charset=/i.test(raw) || raw.startsWith('\xef\xbb\xbf'))
    raw = isomorphicDecode(new TextEncoder().encode(await decode()));
  raw = unixLines(raw).trimStart();
  checkCount(raw, /\n/g, 'lines', documentLimits.elements, place);
  const isMailbox = raw.startsWith('From ');
  const sources = isMailbox ? raw.split(SEPARATOR).filter(Boolean) : [raw];
  if (sources.length > documentLimits.pages) throw tooMany('messages', documentLimits.pages, place);

  const threads = new Map<string, Email[]>();
  for (const source of sources) {
    const message = await parseMessage(
      isMailbox ? source.replace(/^>(>*From )/gm, '$1') : source,
      place,
    );
    // A browser saves a page in one file as a message, in MHTML.
    const isPage =
      message.headers.some(({ key }) => /^(snapshot-)?content-location$/.test(key)) ||
      (!message.from?.address && sources.length === 1);
    if (isPage && message.html)
      return [(await import('../html/html.js')).readHtml(message.html, context)];
    const key = titleOf(message).toLowerCase();
    threads.get(key)?.push(message) ?? threads.set(key, [message]);
  }
  return Array.from(threads.values(), (messages) => threadOf(messages, context));
}

async function parseMessage(source: string, place: string): Promise<Email> {
  const bytes = isomorphicEncode(source);
  // A message that an editor re-saved as UTF-8 still declares its original encoding.
  const isResaved =
    /[\x80-\xff]/.test(source) &&
    asUtf8(bytes) !== undefined &&
    !/quoted-printable|base64/i.test(source);
  const message = isResaved
    ? isomorphicEncode(source.replace(/charset="?[\w-]+"?/gi, 'charset=utf-8'))
    : bytes;
  return PostalMime.parse(message, { maxNestingDepth: documentLimits.nesting }).catch(
    (cause: Error) => {
      throw new InputError(`This e-mail cannot be read (${cause.message}).`, {
        place,
        cure: 'Save its text alone.',
        cause,
      });
    },
  );
}

function threadOf(messages: readonly Email[], context: Context): Content {
  const isDated = messages.every(({ date = '' }) => Date.parse(date));
  const inOrder = isDated
    ? messages.toSorted((a, b) => Date.parse(a.date ?? '') - Date.parse(b.date ?? ''))
    : messages;
  const passages = inOrder.flatMap((message) => passagesIn(message, context));
  const [first] = inOrder;
  if (
    messages.length === 1 &&
    lengthOf(passages) > 5 * lengthOf(passages.filter(isContent)) + 500
  ) {
    context.warn(
      'Most of a message is quoted from earlier ones, and is not summarized. Save the whole thread as mbox.',
    );
  }
  return {
    title: titleOf(first),
    metadata: { author: senderOf(first), date: first.date },
    passages,
  };
}

function passagesIn(message: Email, { place, warn }: Context): Passage[] {
  for (const { filename, mimeType, related } of message.attachments) {
    if (related || /^image\/|-signature$/.test(mimeType)) continue;
    warn(`The attachment ${JSON.stringify(filename ?? mimeType)} was not read.`);
  }
  return bodyOf(
    message.text?.trim()
      ? unixLines(message.text).replaceAll('\0', '')
      : plainText(message.html ?? '', place),
    senderOf(message),
    FORWARD_PREFIX.test(message.subject ?? ''),
  );
}

/** An HTML body as a mail program would write it in plain text, with ">" before what it quotes. */
function plainText(html: string, place: string): string {
  const isForward = /-{3} ?Forwarded message|Begin forwarded message/i.test(html);
  const marks = new Map([
    ['item', '- '],
    ['quote', isForward ? '' : '> '],
    ['boilerplate', isForward ? '' : '> '],
  ]);
  const passages = passagesOf(parseTree(html, place, 'html'));
  return passages.map(({ kind, text }) => (marks.get(kind) ?? '') + text).join('\n\n');
}

function titleOf({ subject = '' }: Email): string {
  return oneLine(subject).replace(REPLY_PREFIX, '');
}

function senderOf({ from }: Email): string | undefined {
  return oneLine(from?.name || from?.address || '') || undefined;
}
