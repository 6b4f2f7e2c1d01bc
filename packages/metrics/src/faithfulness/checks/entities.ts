import { type Alignment, NOWHERE } from '../alignment.js';
import type { Word } from '../words.js';
import { type Finding, mark } from './finding.js';
import { ABSENT, hasForm } from './vocabulary.js';

/** By how much another number's or name's context must fit better, for it to be the right one. */
const MARGIN = 1.4;
const MOST_PLACES = 200;

/** Numbers, dates and names that the sources lack, or have in another role. */
export function checkEntities(alignment: Alignment): Finding[] {
  const { words, sources } = alignment;
  const findings: Finding[] = [];
  for (let first = 0, last = 0; first < words.length; first = ++last) {
    const kind = entityKind(alignment, first);
    if (!kind) continue;
    const isName = kind === 'name';
    while (
      isName &&
      entityKind(alignment, last + 1) === 'name' &&
      words[last + 1].start - words[last].end < 2
    )
      last++;
    const own = words.slice(first, last + 1);
    const places = own.map((word, n) =>
      isName ? namePlaces(alignment, first + n, own) : numberPlaces(alignment, word),
    );
    const fitOf = (place: number): number => {
      const [from, to] = isName ? nameAround(alignment, place) : [place, place];
      return alignment.side(first, from, -1) + alignment.side(last, to, 1);
    };
    const isRival = (place: number): boolean =>
      (isName ? isSourceName(alignment, place) : sources.words[place].kind === kind) &&
      !places.some((list) => list.includes(place));
    const rival = bestOf(alignment.evidence.filter(isRival), fitOf);
    const found = places.flat().slice(0, MOST_PLACES);
    const isReplaced = rival.fit >= Math.max(0, bestOf(found, fitOf).fit) + MARGIN;
    const instead = (): string => {
      const [from, to] = isName ? nameAround(alignment, rival.place) : [rival.place, rival.place];
      return `the source says "${alignment.quote(from, to)}"`;
    };

    const lacking = own.filter((_, n) => places[n].length === 0);
    if (lacking.length > 0) {
      const span = mark(
        isReplaced && found.length === 0 ? instead() : ABSENT,
        lacking[0],
        lacking.at(-1),
      );
      findings.push({ doubt: isName ? 'absentName' : 'absentNumber', mark: span });
    } else if (isReplaced && !(isName && standsBefore(alignment, found, rival.place, first))) {
      findings.push({
        doubt: isName ? 'replacedName' : 'replacedNumber',
        mark: mark(instead(), words[first], words[last]),
      });
    } else if (
      !found.some(
        (place) => alignment.passages.includes(sources.passageOf[place]) && fitOf(place) > 0,
      )
    ) {
      findings.push({ doubt: isName ? 'distantName' : 'distantNumber' });
    }
  }
  return findings;
}

/** A word that opens a sentence, or is in lower case, is a name if the sources write it as one. */
function entityKind(alignment: Alignment, i: number): Word['kind'] | undefined {
  const { kind } = alignment.words[i] ?? {};
  if (kind === 'content')
    return alignment.places[i] !== NOWHERE && isSourceName(alignment, alignment.places[i])
      ? 'name'
      : undefined;
  return kind === 'number' || kind === 'date' || kind === 'name' ? kind : undefined;
}

/** A capital that opens a sentence makes a name of an uncommon word, and of a speaker. */
function isSourceName({ sources, thesaurus }: Alignment, place: number): boolean {
  const { key, kind, start, end } = sources.words[place];
  if (kind !== 'content' || start > 0) return kind === 'name';
  const { text, to } = sources.passages[sources.passageOf[place]];
  const next = place + 1 < to ? sources.words[place + 1] : undefined;
  return (
    /^\p{Lu}/u.test(text) &&
    (text[end] === ':' ||
      !thesaurus.knows(key) ||
      (next?.kind === 'name' && next.start === end + 1 && !thesaurus.knows(next.key)))
  );
}

/** The first and last place of the name that holds a place. */
function nameAround(alignment: Alignment, place: number): [number, number] {
  const { words, passageOf } = alignment.sources;
  const joins = (p: number): boolean =>
    passageOf[p] === passageOf[p + 1] &&
    words[p + 1].start - words[p].end < 2 &&
    isSourceName(alignment, p) &&
    isSourceName(alignment, p + 1);
  let [from, to] = [place, place];
  while (place - from < 5 && joins(from - 1)) from--;
  while (to - place < 5 && joins(to)) to++;
  return [from, to];
}

/** Whether a subject stands earlier in its rival's passage, as in "Lee, who left Leeds, won". */
function standsBefore(
  { sources }: Alignment,
  places: readonly number[],
  rival: number,
  first: number,
): boolean {
  return (
    first < 3 &&
    places.some((place) => place < rival && sources.passageOf[place] === sources.passageOf[rival])
  );
}

/** Where the sources have a name's word, a word of its family, or the name's initials or full form. */
function namePlaces(alignment: Alignment, i: number, name: readonly Word[]): readonly number[] {
  const { sources, thesaurus, words, text } = alignment;
  const { key, start, end } = words[i];
  const initials = name.map((word) => word.key[0]).join('');
  const same = [key, ...(name.length > 1 ? [initials] : []), ...thesaurus.relatives(key)].find(
    (other) => sources.places.has(other),
  );
  if (same) return sources.places.get(same) ?? [];
  const letters = text.slice(start, end).replaceAll('.', '');
  if (/^[A-Z]{2,6}$/.test(letters)) return spelledOut(alignment, letters.toLowerCase());
  // Other languages inflect names, and their stemmers do not know them.
  const isInflected = sources.lexicon.language.code !== 'en' && hasForm(alignment, i);
  return isInflected ? alignment.evidence.slice(0, 1) : [];
}

/** The places from which the words, but for function words, begin with these letters. */
function spelledOut({ sources: { words } }: Alignment, letters: string): number[] {
  const spells = (place: number): boolean =>
    words
      .slice(place, place + 2 * letters.length)
      .filter(({ kind }) => kind !== 'function')
      .map(({ key }) => key[0])
      .join('')
      .startsWith(letters);
  const places: number[] = [];
  for (let place = 0; place < words.length; place++) {
    if (
      words[place].key[0] === letters[0] &&
      (letters.length > 2 || words[place].kind === 'name') &&
      spells(place)
    )
      places.push(place);
  }
  return places;
}

/** Where the sources have a number or date, or a number of which it is a fair rounding. */
function numberPlaces(
  { sources, evidence }: Alignment,
  { key, value, figure }: Word,
): readonly number[] {
  const same = sources.places.get(key);
  if (same || value === undefined) return same ?? [];
  // The place of its last digit that is not 0. A year is never rounded.
  const [digits, exponent] = value.toExponential().split('e');
  const unit = 10 ** (Number(exponent) - Math.max(0, digits.length - 2));
  const isYear = (number: number): boolean =>
    Number.isInteger(number) && number >= 1900 && number <= 2100;
  return evidence.filter((place) => {
    const other = sources.words[place];
    if (other.value === undefined) return false;
    // In "4 to 5 million", the 4 is millions too.
    if (other.figure === figure && (other.figure === other.value || figure === value)) return true;
    const distance = Math.abs(other.value - value);
    const isExact = isYear(other.value) || (Number.isInteger(other.value) && other.value < 100);
    return !isExact && distance <= unit / 2 && distance <= 0.06 * value;
  });
}

function bestOf(
  places: readonly number[],
  fitOf: (place: number) => number,
): { place: number; fit: number } {
  return places
    .map((place) => ({ place, fit: fitOf(place) }))
    .reduce((a, b) => (b.fit > a.fit ? b : a), { place: NOWHERE, fit: -Infinity });
}
