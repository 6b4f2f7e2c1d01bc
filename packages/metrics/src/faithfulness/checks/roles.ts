import { type Alignment, isTerm, NOWHERE } from '../alignment.js';
import type { Word } from '../words.js';
import { type Finding, mark } from './finding.js';

/** How far a verb's subject and object may stand from it in the source. */
const REACH = 5;

/** "A sued B" for "B sued A", or for "A was sued by B". Any word between two terms may be the verb. */
export function checkRoles(alignment: Alignment): Finding[] {
  const { words, places } = alignment;
  return words.flatMap(({ kind }, verb): Finding[] => {
    if (kind !== 'content' || places[verb] === NOWHERE) return [];
    let [left, right] = [alignment.neighbour(verb, -1), alignment.neighbour(verb, 1)];
    if (left === NOWHERE || right === NOWHERE || !isSwapped(alignment, left, verb, right))
      return [];
    while (words[left].kind === 'name' && words[left - 1] && isTerm(words[left - 1])) left--;
    while (words[right + 1]?.kind === 'name') right++;
    return [
      {
        doubt: 'swappedRoles',
        mark: mark('the source has these roles the other way round', words[left], words[right]),
      },
    ];
  });
}

function isSwapped(alignment: Alignment, left: number, verb: number, right: number): boolean {
  const { words, sources, text } = alignment;
  const place = alignment.places[verb];
  const [before, after] = [alignment.around(place, REACH, -1), alignment.around(place, -1, REACH)];
  const holds = (side: readonly Word[], i: number): boolean =>
    side.some(({ key }) => key === words[i].key);
  const isKept = holds(before, left) && holds(after, right);
  const isTurned = holds(before, right) && holds(after, left);
  if (isKept === isTurned || words[left].kind === 'number' || words[right].kind === 'number')
    return false;

  // The words that lead from the verb to its object show the voice.
  const links = [words.slice(verb + 1, right), after.slice(0, after.findIndex(isTerm))];
  const active = links.filter(([first]) => first?.role !== 'agent');
  const written = (i: number): string => text.slice(words[i].start, words[i].end).toLowerCase();
  // In "by saving", "by" names no agent.
  if (isKept) return active.length === 1 && active[0].length <= 1 && !/ing$/.test(written(right));
  if (active.length === 1 || written(verb) !== alignment.quote(place).toLowerCase()) return false;

  // The items of a list, and the nouns around a preposition, may change places freely.
  const source = sources.passages[sources.passageOf[place]].text;
  if (
    [source.slice(sources.words[place].end), text.slice(words[verb].end)].some((rest) =>
      /^ ?(,|and |or )/.test(rest),
    )
  )
    return false;
  const [own, theirs] = links.map((link) => link.map(({ key }) => key).join(' '));
  const hasName = words[left].kind === 'name' || words[right].kind === 'name';
  return own === theirs && (hasName || /^(by ?)?(the|an?)?$/.test(own));
}
