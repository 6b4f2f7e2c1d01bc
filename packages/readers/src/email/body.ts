import type { Passage } from '../content.js';
import { endsSentence, oneLine } from '../strings.js';

const FORWARD = /^(-+ ?Forwarded message ?-+|Begin forwarded message:)/i;
/** Outlook puts the earlier message under a rule or its headers, with no ">". */
const EARLIER_MESSAGE =
  /^(-{2,} ?(Original Message|Ursprüngliche Nachricht|Message d'origine|Mensaje original)|(_{8,}\n)?\*?(From|Von|De|Da|Van) ?:.*\s\*?(Sent|Date|To|Gesendet|Envoyé|Enviado( el)?|Inviato|Verzonden) ?:)/i;
const SIGNATURE = /^(-- ?(\n|$)|_{8,}(\n|$)|Sent from my |Get Outlook for )/;
const CLOSING =
  /^((best|kind|warm(est)?|many|with) )?(regards|wishes|thanks|thank you|cheers|best|sincerely|yours( \w+)?|(viele|beste|mit freundlichen) grüßen?|cordialement|saludos)([,.!]|, [\p{L}.]+( [\p{L}.]+)?)?$/iu;
const GREETING =
  /^(hi|hello|hey|dear|good (morning|afternoon|evening)|hallo|liebe[rs]?|bonjour|hola)\b( [\p{L}.]+){0,4}[,!:]?$/iu;
const BULLET = /^ *([-*•]|\d{1,2}[.)]) +/;

/** A message's own words as turns of its sender. Greetings, quoted replies and signatures are boilerplate. */
export function bodyOf(body: string, sender: string | undefined): Passage[] {
  const paragraphs = paragraphsOf(body);
  let speaker = sender;
  let state: 'own' | 'signature' | 'earlier' | 'forwarded' = 'own';
  return paragraphs.map((text, i): Passage => {
    const start = text.slice(0, 400);
    if (FORWARD.test(start)) state = 'forwarded';
    if (state === 'forwarded') {
      const from = /^From: *"?([^"<\n]+)/m.exec(start)?.[1];
      if (from) speaker = oneLine(from);
      if (from || FORWARD.test(start) || /^(Date|Subject|To|Cc):/.test(start))
        return { kind: 'boilerplate', text };
      state = 'own';
    }
    if (
      EARLIER_MESSAGE.test(start) ||
      EARLIER_MESSAGE.test(`${start}\n${paragraphs[i + 1]?.slice(0, 20)}`)
    )
      state = 'earlier';
    if (state === 'own' && (SIGNATURE.test(start) || isClosing(paragraphs, i))) state = 'signature';
    if (state === 'signature' && /^P\.? ?S\b/.test(start)) return turn(text, speaker);
    const isQuoted =
      text.startsWith('>') ||
      isAttribution(text) ||
      (text.endsWith(':') && /@|wrote|writes/.test(start) && paragraphs[i + 1]?.startsWith('>'));
    return state !== 'own' || isQuoted || GREETING.test(start)
      ? { kind: 'boilerplate', text }
      : turn(text, speaker);
  });
}

function turn(text: string, speaker: string | undefined): Passage {
  if (BULLET.test(text)) return { kind: 'item', level: 1, speaker, text: text.replace(BULLET, '') };
  return { kind: speaker ? 'turn' : 'paragraph', speaker, text };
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
  if (i === 0 || !CLOSING.test(first.trim())) return false;
  return (
    next === undefined ||
    (next.startsWith('>') && /, \p{Lu}/u.test(first)) ||
    (next.length < 50 && !next.startsWith('>') && (next.length < 12 || !endsSentence(next)))
  );
}

/** A paragraph ends at a blank line, where quoting starts or stops, and around the lines above. */
function paragraphsOf(body: string): string[] {
  const paragraphs: string[][] = [];
  let above = '';
  for (const line of body.split('\n').map((one) => one.trimEnd())) {
    const isQuoted = line.startsWith('>');
    const opens =
      above === '' ||
      isQuoted !== above.startsWith('>') ||
      GREETING.test(above) ||
      [BULLET, SIGNATURE, FORWARD, /^-{2,} ?Original/].some((pattern) => pattern.test(line)) ||
      (endsSentence(above) && (CLOSING.test(line) || isAttribution(line)));
    if (line !== '' && opens) paragraphs.push([]);
    if (line !== '') paragraphs[paragraphs.length - 1].push(line);
    above = line;
  }
  return paragraphs.map((lines) => lines.join('\n').trim());
}
