import { isContent } from '@theta/core';
import { hasEndMark } from './lines.js';
import type { PendingBlock } from './pending-block.js';

const HEADER =
  /^(?:From|To|B?[Cc][Cc]|Subject|Date|Sent|(?:In-)?[Rr]eply-[Tt]o|Message-I[Dd]|Content-[\w-]+|MIME-Version|X-[\w-]+|Von|An|Betreff|Gesendet|De|Objet|Envoyé) ?:\s/;
const FORWARD =
  /^-{2,} ?(?:original message|forwarded (?:message|by)|ursprüngliche nachricht)|^begin forwarded message/i;
/** The line that introduces a quoted message: "Ann wrote:". */
const ATTRIBUTION = /\b(?:wrote|writes|a écrit ?|escribió|schrieb [^:]{1,80}):$/;
const GREETING =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon)|hallo|liebe[r]?|sehr geehrte[r]?|bonjour|hola)\b(?:[ ,]+[^\s,]+){0,4}[,:]$|^(?:hi|hello|hey|dear)(?: \S+){0,2}$/i;
const CLOSING =
  /^(?:(?:(?:best|kind|warm|many|with) )*(?:regards|wishes|thanks)(?: again| in advance)?|thank you|cheers|best|(?:yours )?(?:sincerely|faithfully|truly)|yours|(?:mit freundlichen|viele|beste) grüßen?|cordialement|saludos)[,.!]?(?:\r?\n|$)|^sent from my /i;
const CONTACT = /\S@\S|https?:|www\.|\d[\d ()./-]{7}/;
const NAME = /^[-—]* ?(?:[A-ZÀ-Þ][^\s\d,:]* ?){1,4}(?:$|[\r\n,<|])/;
/** The maximum number of blocks in an e-mail signature. */
const LONGEST_SIGNATURE = 15;
/** In a reply of fewer characters, the quoted text is kept as content. */
const SHORTEST_REPLY = 60;

/** In an e-mail, marks the headers, greetings, quoted replies and signatures. */
export function markMail(blocks: readonly PendingBlock[], title = ''): void {
  if (!/^(?:re|fwd?|aw):/i.test(title) && !looksLikeMail(blocks)) return;
  let start = 0;
  for (let at = 0; at <= blocks.length; at++) {
    const current = blocks[at];
    if (!current || isHeader(current) || isAttribution(blocks, at)) {
      markSignature(blocks.slice(start, at).filter(({ kind }) => kind !== 'quote'));
      start = at + 1;
    } else if (!isGreeting(current)) continue;
    if (current && isContent(current.block)) current.kind = 'boilerplate';
  }
  const own = blocks.filter((current) => isContent(current) && current.kind !== 'quote');
  if (own.reduce((sum, { text }) => sum + text.length, 0) < SHORTEST_REPLY) return;
  for (const current of blocks) if (current.kind === 'quote') current.kind = 'boilerplate';
}

function looksLikeMail(blocks: readonly PendingBlock[]): boolean {
  const closes = ({ text }: PendingBlock): boolean =>
    text === '--' || (text.endsWith(',') && CLOSING.test(text));
  const opensHeaders = ({ text }: PendingBlock, at: number): boolean =>
    /^(?:From|Von|De) ?: /.test(text) &&
    /@|^(?:Sent|To|Date|Subject): /m.test(`${text}\n${blocks[at + 1]?.text}`);
  return (
    blocks.slice(0, 2).some(isGreeting) ||
    blocks.slice(-LONGEST_SIGNATURE).some(closes) ||
    blocks.some((current, at) => isAttribution(blocks, at) || opensHeaders(current, at))
  );
}

function isHeader({ text }: PendingBlock): boolean {
  return (text.length < 600 && HEADER.test(text)) || FORWARD.test(text);
}

function isGreeting({ kind, text }: PendingBlock): boolean {
  return kind === 'paragraph' && text.length < 60 && GREETING.test(text);
}

/**
 * An essay can say "Darwin wrote:" too, so the line must have a time or an address, or be a date or
 * a full name before a quotation.
 */
function isAttribution(blocks: readonly PendingBlock[], at: number): boolean {
  const { text } = blocks[at];
  if (text.length > 200 || !text.endsWith(':') || !ATTRIBUTION.test(text)) return false;
  return (
    /\d:\d\d|@/.test(text) ||
    (blocks[at + 1]?.kind === 'quote' && /^On .*\d|^(?:[A-Z]\S+ ){2}\S+$/.test(text))
  );
}

/** A signature starts at "--", at a closing, or at a name followed only by contact details. */
function markSignature(message: readonly PendingBlock[]): void {
  const tail = message.slice(Math.max(1, message.length - LONGEST_SIGNATURE));
  const addresses = tail.findLastIndex((current) => !isAddress(current)) + 1;
  // A firm's name may end in a full stop, as a sentence does.
  const isName = ({ text }: PendingBlock): boolean => text.length < 80 && smallWords(text) < 2;
  const marked = tail.findIndex(
    ({ text }, at) =>
      text === '--' || (CLOSING.test(text) && tail.slice(at + 1, addresses).every(isName)),
  );
  const start =
    marked >= 0 ? marked : tail.findIndex(({ text }, at) => at >= addresses && NAME.test(text));
  for (const current of start < 0 ? [] : tail.slice(start))
    if (isContent(current.block)) current.kind = 'boilerplate';
}

/** Names, titles and contact details have no full stop, and hardly a word in lower case. */
function isAddress({ kind, text }: PendingBlock): boolean {
  if (!isContent({ kind })) return true;
  if (kind === 'item' || hasEndMark(text) || text.length > 300) return false;
  return (CONTACT.test(text) || /^[^a-z]/.test(text)) && smallWords(text) < 2;
}

function smallWords(text: string): number {
  return text.match(/ [a-z]{2,}\b(?![@:]|\.\w)/g)?.length ?? 0;
}
