import { type Alignment, NOWHERE } from '../alignment.js';
import type { Word } from '../words.js';
import { ABSENT, type Finding, mark, says } from './finding.js';
import { hasForm } from './forms.js';
import { rivalOf, type Stretch } from './rivals.js';

/** Names that the sources lack, or of which they say something else. */
export function checkNames(alignment: Alignment): Finding[] {
  const { words } = alignment;
  const findings: (Finding | undefined)[] = [];
  for (let first = 0, last = 0; first < words.length; first = ++last) {
    if (!isName(alignment, first)) continue;
    while (words[last + 1]?.start - words[last].end < 2 && isName(alignment, last + 1)) last++;
    findings.push(checkName(alignment, [first, last]));
  }
  return findings.filter((finding) => finding !== undefined);
}

function checkName(alignment: Alignment, [first, last]: Stretch): Finding | undefined {
  const { words, sources } = alignment;
  const name = words.slice(first, last + 1);
  const own = name.flatMap(({ key }) => sources.places.get(key) ?? []);
  const others = alignment.evidence
    .filter((place) => isSourceName(alignment, place) && !own.some((p) => Math.abs(p - place) <= 3))
    .map((place) => nameAround(alignment, place));
  const rival = rivalOf(
    alignment,
    [first, last],
    own.slice(0, 200).map((place) => nameAround(alignment, place)),
    others,
  );

  const lacking = name.filter((_, n) => !isKnown(alignment, first + n));
  if (lacking.length > 0) {
    const reason = rival && own.length === 0 ? says(alignment, ...rival) : ABSENT;
    // A first name that the sources never give is added, but it contradicts nothing.
    const isWithin = ([from, to]: Stretch): boolean =>
      sources.words.slice(from, to + 1).every((word) => name.some(({ key }) => key === word.key));
    const isFuller =
      own.length > 0 && own.slice(0, 200).every((place) => isWithin(nameAround(alignment, place)));
    return {
      doubt: isFuller ? 'absentTerm' : 'absentName',
      mark: mark(reason, lacking[0], lacking.at(-1)),
    };
  }
  if (own.length === 0) return undefined;
  // A subject may stand far before its verb, as in "Lee, who left Leeds, won".
  const isSubject = (place: number): boolean =>
    first < 3 && own.some((p) => p < place && sources.passageOf[p] === sources.passageOf[place]);
  const reason =
    rival && !isSubject(rival[0])
      ? says(alignment, ...rival)
      : otherSpeaker(alignment, [first, last]);
  return reason
    ? { doubt: 'replacedName', mark: mark(reason, words[first], words[last]) }
    : undefined;
}

/** Whether a speaker is said to do what another says of themselves. It returns the reason. */
function otherSpeaker(alignment: Alignment, [first, last]: Stretch): string | undefined {
  const { words, places, sources } = alignment;
  const verb = alignment.neighbour(last, 1);
  const object = verb === NOWHERE ? NOWHERE : alignment.neighbour(verb, 1);
  if (object === NOWHERE || words[verb].kind !== 'content' || words[first - 1]?.key === 'and')
    return undefined;
  const passage = sources.passageOf[places[verb]];
  if (passage === undefined || passage !== sources.passageOf[places[object]]) return undefined;
  const { speaker, from, to } = sources.passages[passage];
  const isOwn = (word: Word): boolean => word.key === words[last].key;
  if (!speaker || sources.words.slice(from, to).some(isOwn)) return undefined;
  if (!alignment.around(places[verb], 4, -1).some(({ role }) => role === 'self')) return undefined;
  const ownTurns = alignment.passages.some((other) => {
    const turn = sources.words.slice(sources.passages[other].from, sources.passages[other].to);
    return turn.some(isOwn) && turn.some(({ key }) => key === words[verb].key);
  });
  return ownTurns ? undefined : `in the source, this is ${speaker}`;
}

/** A word that opens a sentence, or is in lower case, needs more than its capital to be a name. */
function isName(alignment: Alignment, i: number): boolean {
  const { words, places, text, thesaurus } = alignment;
  const { kind, key, start, end } = words[i];
  if (kind !== 'content') return kind === 'name';
  if (places[i] !== NOWHERE) return isSourceName(alignment, places[i]);
  const written = text.slice(start, end);
  if (i > 0 || !/^\p{Lu}/u.test(written)) return false;
  if (!thesaurus.knows(key) && !/(s|ing|ed|ly|al|ion)$/.test(written) && !hasForm(alignment, i))
    return true;
  return alignment.evidence.some(
    (place) => alignment.run(i, place, 1) >= 2 && isSourceName(alignment, place),
  );
}

/** At the start of a passage, a capital makes a name of a speaker and of an uncommon word. */
function isSourceName({ sources, thesaurus }: Alignment, place: number): boolean {
  const { key, kind, start, end } = sources.words[place];
  if (kind !== 'content' || start > 0) return kind === 'name';
  const { text } = sources.passages[sources.passageOf[place]];
  if (!/^\p{Lu}/u.test(text)) return false;
  const elsewhere = sources.places.get(key)?.slice(0, 20) ?? [];
  return (
    text[end] === ':' ||
    !thesaurus.knows(key) ||
    elsewhere.some((other) => sources.words[other].kind === 'name')
  );
}

/** The name that holds a place. */
function nameAround(alignment: Alignment, place: number): Stretch {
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

/** Whether the sources have a name's word, or one of its family. */
function isKnown(alignment: Alignment, i: number): boolean {
  const { sources, thesaurus, words } = alignment;
  const { key } = words[i];
  if ([key, ...thesaurus.relatives(key)].some((other) => sources.places.has(other))) return true;
  // Other languages inflect names, and their stemmers do not know them.
  return sources.analyzer.language.code !== 'en' && hasForm(alignment, i);
}
