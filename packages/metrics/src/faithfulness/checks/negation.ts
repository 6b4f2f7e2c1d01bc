import { type Alignment, isTerm, NOWHERE } from '../alignment.js';
import { type Finding, isNegative, mark, says } from './finding.js';

/** Negations that a sentence adds to its evidence, or drops from it. */
export function checkNegation(alignment: Alignment): Finding[] {
  return alignment.words.flatMap((word, i) => {
    const finding =
      word.kind === 'negation'
        ? added(alignment, i)
        : isTerm(word)
          ? dropped(alignment, i)
          : undefined;
    return finding ?? [];
  });
}

function added(alignment: Alignment, i: number): Finding | undefined {
  const { words, places, sources, thesaurus, text } = alignment;
  const next = alignment.neighbour(i, 1);
  const head = next !== NOWHERE && next - i <= 4 ? next : alignment.neighbour(i, -1);
  if (head === NOWHERE) return undefined;
  const { key } = words[head];
  // "n't" is shown with its verb.
  const { start, end } = words[i];
  const span = {
    start: start - (/[A-Za-z]*$/.exec(text.slice(Math.max(0, start - 6), start))?.[0].length ?? 0),
    end,
  };
  const isNear = (place: number): boolean => alignment.passages.includes(sources.passageOf[place]);
  const place = isNear(places[head])
    ? places[head]
    : alignment.best(head, alignment.inEvidence(thesaurus.relatives(key)));
  if (place !== NOWHERE) {
    // Some languages put a negation after its verb, or at the end of the clause.
    if (isNegative(alignment.around(place, 6, sources.analyzer.language.code === 'en' ? 1 : 6)))
      return undefined;
    if (alignment.fit(head, place) >= 1) {
      return {
        doubt: 'addedNegation',
        mark: { ...span, reason: 'the source does not negate this' },
      };
    }
  }
  const opposites = [
    ...thesaurus.opposites(key),
    ...['un', 'in', 'im', 'dis'].map((prefix) => prefix + key),
  ];
  if (alignment.inEvidence(opposites).length > 0) return undefined;
  if (isNegative(alignment.evidence.map((p) => sources.words[p]))) return undefined;
  return { doubt: 'unmatchedNegation', mark: { ...span, reason: 'the evidence has no negation' } };
}

function dropped(alignment: Alignment, i: number): Finding | undefined {
  const { words, places, sources } = alignment;
  const place = places[i];
  if (place === NOWHERE) return undefined;
  const { text, from, to } = sources.passages[sources.passageOf[place]];
  let negation = place - 1;
  while (negation >= from && place - negation < 3 && sources.words[negation].kind === 'function')
    negation--;
  if (sources.words[negation]?.kind !== 'negation' || negation < from) {
    // A negation that ends a passage, as in German, belongs to the word before it.
    if (place !== to - 2 || sources.words[to - 1].kind !== 'negation') return undefined;
    negation = to - 1;
  }
  const [first, last] = [Math.min(negation, place), Math.max(negation, place)];
  if (/[,;:.!?–—]/.test(text.slice(sources.words[first].end, sources.words[last].start)))
    return undefined;
  if (isNegative(words.slice(Math.max(0, i - 7), i + 4))) return undefined;
  // It must be the same clause: the summary's subject stands before the source's negation.
  const subject = words[alignment.neighbour(i, -1)];
  const isSame = subject
    ? alignment.around(first, 4, 0).some(({ key }) => key === subject.key)
    : alignment.fit(i, place) >= 2;
  if (!isSame && alignment.fit(i, place) < 3) return undefined;
  if (/^ (less|more|fewer)/.test(text.slice(sources.words[negation].end))) return undefined;
  const isContraction = /^n\W/i.test(alignment.quote(negation)) && first > from;
  const reason = says(alignment, isContraction ? first - 1 : first, last);
  return { doubt: 'droppedNegation', mark: mark(reason, words[i]) };
}
