import { type PreparedTopic, type Sentence, summaryLine } from '@theta/core';
import { findEvidence } from '@theta/metrics';
import { countWords } from '@theta/text/light';

/** A sentence of the sources, or a heading or a table's row. */
type Passage = Pick<Sentence, 'text' | 'speaker' | 'document' | 'start'>;

/** The words in a wide premise. With a claim, they fit in a model's 512 tokens. */
const WIDE_WORDS = 240;

/** The two source sentences that share most with a claim, in the sources' order. */
export function narrowPremise(topic: PreparedTopic, claim: string): string {
  const evidence = evidenceFor(topic, claim, 2);
  return evidence.length > 0 ? textOf(evidence) : widePremise(topic, claim);
}

/**
 * More of the sources, for a claim that draws on several places: its best evidence, the sentences
 * that say who and what that is about, further evidence, and then whatever lies nearest.
 */
export function widePremise(topic: PreparedTopic, claim: string): string {
  const sentences = topic.sentences();
  const placeOf = (passage: Passage): number => sentences.indexOf(passage as Sentence);
  const evidence = evidenceFor(topic, claim, 8);
  const leading = evidence.slice(0, 3);
  const best = evidence.map(placeOf).find((place) => place >= 0) ?? 0;
  const wanted: (Passage | undefined)[] = [
    ...leading,
    ...leading.map((passage) => sentences[placeOf(passage) - 1]),
    sentences.find(({ document }) => document === sentences[best].document),
    ...evidence,
    ...Array.from({ length: 40 }, (_, i) => [sentences[best + i], sentences[best - i]]).flat(),
  ];
  const chosen: Passage[] = [];
  let room = WIDE_WORDS;
  for (const passage of new Set(wanted)) {
    if (!passage) continue;
    const words = countWords(summaryLine(passage));
    if (words > room && chosen.length > 0) continue;
    chosen.push(passage);
    room -= words;
  }
  return textOf(chosen);
}

/** Evidence that is a sentence is given as that sentence, which knows its speaker. */
function evidenceFor(topic: PreparedTopic, claim: string, count: number): Passage[] {
  const sentences = topic.sentences();
  return findEvidence(topic, claim, count).map(
    (span) => sentences.find((sentence) => inOrder(sentence, span) === 0) ?? span,
  );
}

function inOrder(a: Passage, b: Passage): number {
  return a.document - b.document || a.start - b.start;
}

function textOf(passages: readonly Passage[]): string {
  return passages.toSorted(inOrder).map(summaryLine).join(' ');
}
