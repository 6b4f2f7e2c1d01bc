import { type Alignment, isTerm, NOWHERE } from '../alignment.js';
import type { Word } from '../words.js';
import { type Finding, mark } from './finding.js';

/** How far a verb's subject and object may stand from it in the source. */
const REACH = 5;
/** A run of this many of the source's words is a copy. */
const COPY = 3;

/** Words of the sources that a sentence puts together otherwise than they do. */
export function checkStructure(alignment: Alignment): Finding[] {
  const { words, copied } = alignment;
  const starts = Math.max(1, words.length - COPY + 1);
  const novel =
    copied.slice(0, starts).filter((length) => length < Math.min(COPY, words.length)).length /
    starts;
  const isCopied = words.map((_, i) =>
    copied.slice(Math.max(0, i - COPY + 1), i + 1).some((length) => length >= COPY),
  );
  // A break says little in a paraphrase, and much in a sentence that is otherwise copied.
  const ownWords = copied.filter((length) => length === 0).length / words.length;
  const extractive = Math.min(1, isCopied.filter(Boolean).length / words.length / 0.6) ** 2 * Math.max(0, 1 - ownWords / 0.3);
  const findings: Finding[] = [
    { doubt: 'reworded', amount: novel },
    { doubt: 'brokenCopy', amount: novel * extractive },
  ];
  for (const [i, word] of words.entries()) {
    if (!isTerm(word) || alignment.places[i] === NOWHERE) continue;
    const finding = swapped(alignment, i) ?? joined(alignment, i, extractive);
    if (finding) findings.push(finding);
  }
  return findings;
}

/** "A sued B" for "B sued A", or for "A was sued by B". */
function swapped(alignment: Alignment, verb: number): Finding | undefined {
  const { words, places, sources } = alignment;
  const [left, right] = [alignment.neighbour(verb, -1), alignment.neighbour(verb, 1)];
  if (words[verb].kind !== 'content' || left === NOWHERE || right === NOWHERE) return undefined;
  const [before, after] = [
    alignment.around(places[verb], REACH, -1),
    alignment.around(places[verb], -1, REACH),
  ];
  const holds = (side: readonly Word[], i: number): boolean =>
    side.some(({ key }) => key === words[i].key);
  const isKept = holds(before, left) && holds(after, right);
  const isTurned = holds(before, right) && holds(after, left);
  if (isKept === isTurned) return undefined;

  // The words that lead from the verb to its object show the voice, and a noun by its "of".
  const link = words.slice(verb + 1, right);
  const sourceLink = after.slice(0, after.findIndex(isTerm));
  if ([left, right].some((i) => words[i].kind === 'number') || /ing$/.test(alignment.text.slice(words[right].start, words[right].end))) return undefined;
  const isPassive = (between: readonly Word[]): boolean => between[0]?.role === 'agent';
  const sameVoice = isPassive(link) === isPassive(sourceLink);
  const areNames = words[left].kind === 'name' || words[right].kind === 'name';
  if (sameVoice && !areNames && link.some(({ key }) => !/^(the|an?)$/.test(key))) return undefined;
  const active = isPassive(link) ? sourceLink : link;
  if (isKept === sameVoice || (!sameVoice && active.length > 1)) return undefined;
  const { text } = sources.passages[sources.passageOf[places[verb]]];
  const { start, end } = sources.words[places[verb]];
  const isListed =
    /^ ?,/.test(text.slice(end, end + 2)) || /^ ?,/.test(alignment.text.slice(words[verb].end));
  const sameForm =
    text.slice(start, end).toLowerCase() ===
    alignment.text.slice(words[verb].start, words[verb].end).toLowerCase();
  const sameLink =
    link.length === sourceLink.length && link.every(({ key }, n) => key === sourceLink[n].key);
  if (isListed || (sameVoice && !(sameForm && sameLink)) || /^(and|or)$/.test(link[0]?.key))
    return undefined;
  return {
    doubt: 'swappedRoles',
    mark: mark('the source has these roles the other way round', words[left], words[right]),
  };
}

/** Word `i` and the next term stand apart in the sources. */
function joined(alignment: Alignment, i: number, extractive: number): Finding | undefined {
  const { words, places, copied, sources } = alignment;
  const next = alignment.neighbour(i, 1);
  if (next === NOWHERE || places[next] === NOWHERE || copied[i] > next - i) return undefined;
  const { key } = words[next];
  const near = alignment.around(places[i], 3, next - i + 2);
  if (near.some((word) => word.key === key)) return undefined;
  const { passageOf } = sources;
  if (passageOf[places[i]] === passageOf[places[next]])
    return { doubt: 'skip', amount: extractive };
  const isPlain =
    extractive > 0.7 && !/,|\band\b/.test(alignment.text.slice(words[i].end, words[next].start));
  const reason = 'joins parts of different sentences';
  return {
    doubt: 'splice',
    amount: extractive,
    mark: isPlain ? mark(reason, words[i], words[next]) : undefined,
  };
}
