import type { Passage } from '../content.js';
import { endsSentence, oneLine } from '../strings.js';

const FORWARD = /^(-+ ?Forwarded message ?-+|Begin forwarded message:)/i;
/** Outlook puts the earlier message under a rule or its headers, with no ">". */
const EARLIER_MESSAGE =
  /^(-{2,} ?(Original Message|Ursprüngliche Nachricht|Message d'origine|Mensaje original)|(_{8,}\n)?\*?(From|Von|De|Da|Van) ?:.*\s\*?(Sent|Date|To|Gesendet|Envoyé|Enviado( el)?|Inviato|Verzonden) ?:)/i;
/** An itinerary has "From:" and "To:" too, so require an address, a subject or a sending time. */
const SURE_HEADER =
  /@|^-{2}|^\*?(Sent|Subject|Gesendet|Betreff|Envoyé|Objet|Enviado|Asunto|Inviato|Verzonden)\b/im;
const DIVIDER = /^(--|_{8,})$/;
const FOOTER = /confidential|intended|unsubscribe|mailing list|you received this/i;
const SIGNATURE = /^(-- ?(\n|$)|_{8,}(\n|$)|Sent from my |Get Outlook for )/;
const CLOSING =
  /^((best|kind|warm(est)?|many|with) )?(regards|wishes|thanks|thank you|cheers|best|sincerely|yours( \w+)?|(viele|beste|mit freundlichen) grüßen?|cordialement|saludos)([,.!]|, [\p{L}.]+( [\p{L}.]+)?)?$/iu;
const GREETING =
  /^(hi|hello|hey|dear|good (morning|afternoon|evening)|hallo|liebe[rs]?|bonjour|hola)\b( [\p{L}.]+){0,4}[,!:]?$/iu;
const BULLET = /^ *([-*•]|\d{1,2}[.)]) +/;

/** A message's own words as turns of its sender. Greetings, quoted replies and signatures are boilerplate. */
export function bodyOf(body: string, sender: string | undefined, isForward: boolean): Passage[] {
  const paragraphs = paragraphsOf(body);
  let speaker = sender;
  let state: 'own' | 'signature' | 'earlier' | 'forwarded' = 'own';
  return paragraphs.map((text, i): Passage => {
    const start = text.slice(0, 400);
    const below = paragraphs[i + 1]?.slice(0, 400) ?? '';
    const opensEarlier =
      EARLIER_MESSAGE.test(`${start}\n${below}`) && SURE_HEADER.test(`${start}\n${below}`);
    // Outlook writes a forwarded message just as it writes the history of a reply.
    if (FORWARD.test(start) || (opensEarlier && isForward)) state = 'forwarded';
    if (state === 'forwarded') {
      const from = /^\*?(?:From|Von|De|Da|Van) ?:\*? *"?([^"<[\n]+)/m.exec(start)?.[1];
      if (from) speaker = oneLine(from);
      if (from || opensEarlier || FORWARD.test(start) || /^(Date|Sent|Subject|To|Cc):/.test(start))
        return { kind: 'boilerplate', text };
      state = 'own';
    }
    if (opensEarlier) state = 'earlier';
    // A rule above a sentence separates two sections; it does not start a signature.
    if (DIVIDER.test(text) && isSentence(paragraphs[i + 1]) && !FOOTER.test(below))
      return { kind: 'boilerplate', text };
    if (state === 'own' && (SIGNATURE.test(start) || isClosing(paragraphs, i))) state = 'signature';
    if (state === 'signature' && /^P\.? ?S\b/.test(start)) return turn(text, speaker);
    const isQuoted =
      text.startsWith('>') ||
      isAttribution(text) ||
      (text.endsWith(':') && /@|wrote|writes/.test(start) && paragraphs[i + 1]?.startsWith('>'));
    return state !== 'own' || isQuoted || isGreeting(start)
      ? { kind: 'boilerplate', text }
      : turn(text, speaker);
  });
}

function turn(text: string, speaker: string | undefined): Passage {
  if (BULLET.test(text)) return { kind: 'item', level: 1, speaker, text: text.replace(BULLET, '') };
  return { kind: speaker ? 'turn' : 'paragraph', speaker, text };
}

/** "Hi all," and "Dear Ann and Bo", but not "Hi Bo the server is down". */
function isGreeting(text: string): boolean {
  return GREETING.test(text) && (text.endsWith(',') || !isRunningText(text));
}

function isSentence(text = ''): boolean {
  return endsSentence(text) && isRunningText(text.split('\n', 1)[0]);
}

function isRunningText(line: string): boolean {
  return /( \p{Ll}+){3}/u.test(line.slice(0, 400));
}

/** "On 3 March, Ann wrote:", as mail programs write it in several languages. */
function isAttribution(text: string): boolean {
  if (text.length > 300 || !text.endsWith(':') || !/[\d@]/.test(text)) return false;
  return (
    /^(On|Am|Le|El|Il|Em|Op|Den|At|\d)/.test(text) &&
    /wrote|writes|schrieb|écrit|escribió|scritto|escreveu|schreef|skrev/.test(text)
  );
}

/** "Thanks," closes a message only if a name follows it, and not a sentence. */
function isClosing(paragraphs: readonly string[], i: number): boolean {
  const [first, next = paragraphs[i + 1]?.split('\n', 1)[0]] = paragraphs[i].split('\n', 2);
  const isOpening = i === 0 || (i === 1 && isGreeting(paragraphs[0]));
  const leadsOn = /^[^>].*:$/.test(next ?? '') && !isAttribution(next);
  if (isOpening || leadsOn || !CLOSING.test(first.trim())) return false;
  return (
    next === undefined ||
    (next.startsWith('>') && /, \p{Lu}/u.test(first)) ||
    (next.length < 50 && !next.startsWith('>') && (next.length < 12 || !endsSentence(next)))
  );
}

/**
 * A paragraph ends at a blank line, where quoting starts or stops, and at a greeting, bullet,
 * signature or forwarding line.
 */
function paragraphsOf(body: string): string[] {
  const paragraphs: string[][] = [];
  let above = '';
  for (const line of body.split('\n').map((one) => one.trimEnd())) {
    const isQuoted = line.startsWith('>');
    const opens =
      above === '' ||
      isQuoted !== above.startsWith('>') ||
      isGreeting(above) ||
      [BULLET, SIGNATURE, FORWARD, /^-{2,} ?Original/].some((pattern) => pattern.test(line)) ||
      (endsSentence(above) && (CLOSING.test(line) || isAttribution(line)));
    if (line !== '' && opens) paragraphs.push([]);
    if (line !== '') paragraphs[paragraphs.length - 1].push(line);
    above = line;
  }
  return paragraphs.map((lines) => lines.join('\n').trim());
}
