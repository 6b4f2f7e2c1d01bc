import { type Alignment, isTerm, NOWHERE } from '../alignment.js';
import { ABSENT, type Finding, isNegative, mark, says } from './finding.js';
import { hasForm } from './forms.js';

/** A paraphrase may take this share of its terms from outside its evidence. */
const REWORDING = 0.5;

/** Words that the sources lack, or of which the evidence has the opposite. */
export function checkVocabulary(alignment: Alignment): Finding[] {
  const { words, places, sources, thesaurus } = alignment;
  const findings: Finding[] = [];
  const absent: number[] = [];
  let outside = 0;
  for (const [i, word] of words.entries()) {
    const { key, kind, role } = word;
    if (kind === 'negation' || alignment.inEvidence([key]).length > 0) continue;
    const relatives = thesaurus.relatives(key);
    const isRelated = alignment.inEvidence(relatives).length > 0;
    if (kind !== 'function') outside += isRelated || places[i] !== NOWHERE ? 0.5 : 1;
    if (kind !== 'content' && kind !== 'function') continue;
    const opposite = oppositeOf(alignment, i, relatives);
    if (opposite !== NOWHERE) {
      // "Not safe" says what "unsafe" does.
      const [own, theirs] = [words.slice(Math.max(0, i - 3), i), alignment.around(opposite, 3, -1)];
      if (isNegative(own) === isNegative(theirs))
        findings.push({ doubt: 'opposite', mark: mark(says(alignment, opposite), word) });
    } else if (role === 'qualifier') findings.push({ doubt: 'qualifier' });
    else if (kind === 'content' && places[i] === NOWHERE && !isRelated && !hasForm(alignment, i)) {
      const written = alignment.text.slice(word.start, word.end);
      const positive = sources.analyzer.lookUp(written.replace(/^(un|non)(?=...)/i, '')).key;
      if (![positive, ...relatives].some((other) => sources.places.has(other))) absent.push(i);
    }
  }

  const terms = Math.max(1, words.filter(isTerm).length);
  for (const [n, i] of absent.entries()) {
    const follows = n > 0 && alignment.neighbour(i, -1) === absent[n - 1];
    findings.push({
      doubt: 'absentWords',
      amount: 1 / terms,
      mark: mark(ABSENT, words[follows ? absent[n - 1] : i], words[i]),
    });
  }
  // Where the sources have no capitals, an uncommon word is the only sign of a name.
  const uncommon = absent.filter((i) => !thesaurus.knows(words[i].key));
  if (uncommon.length > 0 && !sources.words.some(({ kind }) => kind === 'name')) {
    findings.push({ doubt: 'absentTerm', amount: uncommon.length });
  }
  const excess = Math.max(0, outside / terms - REWORDING) / (1 - REWORDING);
  return [...findings, { doubt: 'noEvidence', amount: excess ** 2 }];
}

/** Where the evidence has the opposite of word `i` in its context, and nothing of its own meaning. */
function oppositeOf(alignment: Alignment, i: number, relatives: readonly string[]): number {
  const { words, sources, thesaurus } = alignment;
  const opposites = thesaurus
    .opposites(words[i].key)
    .filter((key) => !relatives.includes(key) && !words.some((word) => word.key === key));
  const place = alignment.best(i, alignment.inEvidence(opposites));
  if (place === NOWHERE) return NOWHERE;
  const fit = alignment.fit(i, place);
  // Function words are everywhere, so they must stand in the very same place.
  const isSmall = words[i].kind === 'function' || sources.words[place].kind === 'function';
  if (isSmall ? fit < 1.5 || alignment.run(i, place, -1) + alignment.run(i, place, 1) < 2 : fit < 1)
    return NOWHERE;
  const rival = alignment.best(i, alignment.inEvidence(relatives));
  return rival === NOWHERE || fit > alignment.fit(i, rival) ? place : NOWHERE;
}
