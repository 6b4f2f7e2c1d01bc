import { type Phrase, phrasesOf } from './phrases.js';

/** A predicate with its subject and the phrases that follow it. */
interface Clause {
  readonly subject: string;
  readonly verb: string;
  readonly objects: string[];
}

/**
 * The propositions of an English sentence, in the manner of ClausIE (Del Corro and Gemulla, 2013)
 * but from parts of speech alone: each verb with its subject and first object, and again with each
 * further phrase. A noun phrase of three content words is a proposition too.
 * @internal
 */
export function propositionsOf(sentence: string): string[] {
  return [...new Set(sentence.split(';').map(phrasesOf).flatMap(propositionsAmong))];
}

function propositionsAmong(phrases: readonly Phrase[]): string[] {
  const statements = clausesOf(phrases).flatMap(({ subject, verb, objects }) => {
    const [object, ...others] = objects;
    return ['', ...others].map((other) => [subject, verb, object, other].filter(Boolean).join(' '));
  });
  const descriptions = phrases.filter((phrase) => isNominal(phrase) && phrase.contentWords >= 3);
  return [...statements, ...descriptions.map(({ text }) => text)];
}

function clausesOf(phrases: readonly Phrase[]): Clause[] {
  const firstVerb = phrases.findIndex(({ kind }) => kind === 'verb');
  const opening = firstVerb < 0 ? phrases : phrases.slice(0, firstVerb);
  const main = opening.find(({ kind }) => kind === 'noun');
  const clauses: Clause[] = [];
  // Appositions and other phrases before the first verb describe the main subject.
  for (const phrase of opening) {
    if (!isNominal(phrase) || (phrase === main && firstVerb >= 0)) continue;
    clauses.push({
      subject: phrase === main ? '' : (main?.text ?? ''),
      verb: '',
      objects: [phrase.text],
    });
  }
  for (let i = opening.length; i < phrases.length; i++) {
    const phrase = phrases[i];
    if (phrase.kind === 'verb') {
      const subject = (i === firstVerb ? undefined : subjectBefore(phrases, i)) ?? main;
      clauses.push({ subject: subject?.text ?? '', verb: phrase.text, objects: [] });
    } else if (isNominal(phrase)) {
      clauses[clauses.length - 1].objects.push(phrase.text);
    }
  }
  return clauses;
}

/** The noun phrase just before a verb, or the one that a relative pronoun there stands for. */
function subjectBefore(phrases: readonly Phrase[], verb: number): Phrase | undefined {
  const previous = phrases[verb - 1];
  if (previous.kind === 'noun') return previous;
  if (previous.kind !== 'relative') return undefined;
  return phrases.slice(Math.max(0, verb - 3), verb).findLast(isNominal);
}

function isNominal({ kind }: Phrase): boolean {
  return kind === 'noun' || kind === 'preposition';
}
