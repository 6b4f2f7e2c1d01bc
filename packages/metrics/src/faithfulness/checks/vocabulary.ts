import { type Alignment, isTerm, NOWHERE } from '../alignment.js';
import type { Sources } from '../sources.js';
import { type Finding, isNegative, mark } from './finding.js';

export const ABSENT = 'not in the source';
/** Words that share this many first letters are taken for forms of one word. */
const PREFIX = 5;
const prefixes = new WeakMap<Sources, Set<string>>();

/** Words that the sources lack, or of which the evidence has the opposite. */
export function checkVocabulary(alignment: Alignment): Finding[] {
  const { words, places, sources, thesaurus } = alignment;
  const findings: Finding[] = [];
  const absent: number[] = [];
  for (const [i, word] of words.entries()) {
    const { key, kind, role } = word;
    if (kind === 'negation' || kind === 'number' || kind === 'date' || kind === 'name') continue;
    if (alignment.inEvidence([key]).length > 0) continue;
    const relatives = thesaurus.relatives(key);
    const opposite = oppositeOf(alignment, i, relatives);
    if (opposite !== NOWHERE) {
      // "Not safe" says what "unsafe" does.
      if (
        isNegative(words.slice(Math.max(0, i - 3), i)) !==
        isNegative(alignment.around(opposite, 3, -1))
      )
        continue;
      findings.push({
        doubt: 'opposite',
        mark: mark(`the source says "${alignment.quote(opposite)}"`, word),
      });
    } else if (role === 'qualifier') findings.push({ doubt: 'qualifier' });
    else if (kind === 'function') continue;
    else if (places[i] !== NOWHERE) findings.push({ doubt: 'distantWord' });
    else if (relatives.some((other) => sources.places.has(other)) || hasForm(alignment, i)) {
      findings.push({ doubt: 'relatedWord' });
    } else absent.push(i);
  }

  for (const [n, i] of absent.entries()) {
    const follows = n > 0 && alignment.neighbour(i, -1) === absent[n - 1];
    const doubt = thesaurus.knows(words[i].key) ? 'absentWord' : 'absentTerm';
    findings.push({ doubt, mark: mark(ABSENT, words[follows ? absent[n - 1] : i], words[i]) });
    if (follows) findings.push({ doubt: 'absentPhrase' });
    if (fillsSlot(alignment, i)) findings.push({ doubt: 'replacedWord' });
  }
  if (absent.length > 0)
    findings.push({ doubt: 'absentShare', amount: absent.length / words.filter(isTerm).length });
  return findings;
}

/** Where the evidence has the opposite of word `i` in a like context, and nothing of its own meaning. */
function oppositeOf(alignment: Alignment, i: number, relatives: readonly string[]): number {
  const { words, thesaurus } = alignment;
  const opposites = thesaurus
    .opposites(words[i].key)
    .filter((key) => !relatives.includes(key) && !words.some((word) => word.key === key));
  const place = alignment.best(i, alignment.inEvidence(opposites));
  if (place === NOWHERE) return NOWHERE;
  const rival = alignment.best(i, alignment.inEvidence(relatives));
  const least = words[i].kind === 'function' ? 1.5 : 0.5;
  const fit = alignment.fit(i, place);
  return fit >= least && (rival === NOWHERE || fit > alignment.fit(i, rival)) ? place : NOWHERE;
}

/** Whether the sources have another form of word `i`, or it is part of one of their words. */
export function hasForm({ words, sources }: Alignment, i: number): boolean {
  const { key } = words[i];
  if (key > '\u0e00') return sources.passages.some(({ text }) => text.includes(key));
  let known = prefixes.get(sources);
  if (!known) {
    known = new Set(Array.from(sources.places.keys(), (other) => other.slice(0, PREFIX)));
    prefixes.set(sources, known);
  }
  const compounds = [`${words[i - 1]?.key}${key}`, `${key}${words[i + 1]?.key}`];
  return (
    known.has(key.slice(0, PREFIX)) || compounds.some((compound) => sources.places.has(compound))
  );
}

/** Whether the evidence has another word between the same words. */
function fillsSlot(alignment: Alignment, i: number): boolean {
  return alignment.evidence.some((place) => {
    const [before, after] = [alignment.run(i, place, -1), alignment.run(i, place, 1)];
    return (
      before + after >= 3 &&
      (before > 0 || i === 0) &&
      (after > 0 || i === alignment.words.length - 1)
    );
  });
}
