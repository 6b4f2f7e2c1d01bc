import { isContent } from '@theta/core';
import type { Draft } from './draft.js';
import { hasEndMark } from './lines.js';

const HEADER =
  /^(?:From|To|B?[Cc][Cc]|Subject|Date|Sent|(?:In-)?[Rr]eply-[Tt]o|Message-I[Dd]|Content-[\w-]+|MIME-Version|X-[\w-]+|Von|An|Betreff|Gesendet|De|Objet|Envoyé) ?:\s/;
const FORWARD =
  /^-{2,} ?(?:original message|forwarded (?:message|by)|ursprüngliche nachricht)|^begin forwarded message/i;
/** The line that says whom a reply quotes. */
const ATTRIBUTION = /\b(?:wrote|writes|a écrit ?|escribió|schrieb [^:]{1,80}):$/;
const GREETING =
  /^(?:hi|hello|hey|dear|good (?:morning|afternoon)|hallo|liebe[r]?|sehr geehrte[r]?|bonjour|hola)\b(?:[ ,]+[^\s,]+){0,4}[,:]$|^(?:hi|hello|hey|dear)(?: \S+){0,2}$/i;
const CLOSING =
  /^(?:(?:(?:best|kind|warm|many|with) )*(?:regards|wishes|thanks)(?: again| in advance)?|thank you|cheers|best|(?:yours )?(?:sincerely|faithfully|truly)|yours|(?:mit freundlichen|viele|beste) grüßen?|cordialement|saludos)[,.!]?(?:\r?\n|$)|^sent from my /i;
const CONTACT = /\S@\S|https?:|www\.|\d[\d ()./-]{7}/;
const NAME = /^[-—]* ?(?:[A-ZÀ-Þ][^\s\d,:]* ?){1,4}(?:$|[\r\n,<|])/;
/** The most blocks in a signature. */
const LONGEST_SIGNATURE = 15;
/** A reply of fewer characters says little without what it quotes. */
const SHORTEST_REPLY = 60;

/** In an e-mail, marks the headers, greetings, quoted replies and signatures. */
export function markMail(drafts: readonly Draft[], title = ''): void {
  if (!/^(?:re|fwd?|aw):/i.test(title) && !looksLikeMail(drafts)) return;
  let start = 0;
  for (let at = 0; at <= drafts.length; at++) {
    const draft = drafts[at];
    if (!draft || isHeader(draft) || isAttribution(drafts, at)) {
      markSignature(drafts.slice(start, at).filter(({ kind }) => kind !== 'quote'));
      start = at + 1;
    } else if (!isGreeting(draft)) continue;
    if (draft && isContent(draft.block)) draft.kind = 'boilerplate';
  }
  const own = drafts.filter((draft) => isContent(draft) && draft.kind !== 'quote');
  if (own.reduce((sum, { text }) => sum + text.length, 0) < SHORTEST_REPLY) return;
  for (const draft of drafts) if (draft.kind === 'quote') draft.kind = 'boilerplate';
}

function looksLikeMail(drafts: readonly Draft[]): boolean {
  const closes = ({ text }: Draft): boolean =>
    text === '--' || (text.endsWith(',') && CLOSING.test(text));
  const opensHeaders = ({ text }: Draft, at: number): boolean =>
    /^(?:From|Von|De) ?: /.test(text) &&
    /@|^(?:Sent|To|Date|Subject): /m.test(`${text}\n${drafts[at + 1]?.text}`);
  return (
    drafts.slice(0, 2).some(isGreeting) ||
    drafts.slice(-LONGEST_SIGNATURE).some(closes) ||
    drafts.some((draft, at) => isAttribution(drafts, at) || opensHeaders(draft, at))
  );
}

function isHeader({ text }: Draft): boolean {
  return (text.length < 600 && HEADER.test(text)) || FORWARD.test(text);
}

function isGreeting({ kind, text }: Draft): boolean {
  return kind === 'paragraph' && text.length < 60 && GREETING.test(text);
}

/** An essay says "Darwin wrote:" too, so it takes a time or an address, or a quotation after a full name. */
function isAttribution(drafts: readonly Draft[], at: number): boolean {
  const { text } = drafts[at];
  if (text.length > 200 || !text.endsWith(':') || !ATTRIBUTION.test(text)) return false;
  return (
    /\d:\d\d|@/.test(text) ||
    (drafts[at + 1]?.kind === 'quote' && /^On .*\d|^(?:[A-Z]\S+ ){2}\S+$/.test(text))
  );
}

/** A signature starts at "--", at a closing, or at the name that only addresses follow. */
function markSignature(message: readonly Draft[]): void {
  const tail = message.slice(Math.max(1, message.length - LONGEST_SIGNATURE));
  const addresses = tail.findLastIndex((draft) => !isAddress(draft)) + 1;
  // A firm's name may end in a full stop, as a sentence does.
  const isName = ({ text }: Draft): boolean => text.length < 80 && smallWords(text) < 2;
  const marked = tail.findIndex(
    ({ text }, at) =>
      text === '--' || (CLOSING.test(text) && tail.slice(at + 1, addresses).every(isName)),
  );
  const start =
    marked >= 0 ? marked : tail.findIndex(({ text }, at) => at >= addresses && NAME.test(text));
  for (const draft of start < 0 ? [] : tail.slice(start))
    if (isContent(draft.block)) draft.kind = 'boilerplate';
}

/** Names, titles and contact details have no full stop, and hardly a word in lower case. */
function isAddress({ kind, text }: Draft): boolean {
  if (!isContent({ kind })) return true;
  if (kind === 'item' || hasEndMark(text) || text.length > 300) return false;
  return (CONTACT.test(text) || /^[^a-z]/.test(text)) && smallWords(text) < 2;
}

function smallWords(text: string): number {
  return text.match(/ [a-z]{2,}\b(?![@:]|\.\w)/g)?.length ?? 0;
}
