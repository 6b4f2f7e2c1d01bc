import { type PreparedTopic, summaryLine } from '@theta/core';
import { findEvidence } from '@theta/metrics';
import { countWords } from '@theta/text/light';

/** The words in a wide premise. With a claim, they fit in a model's 512 tokens. */
const WIDE_WORDS = 240;

/** The two source sentences that share most with a claim, in the sources' order. */
export function narrowPremise(topic: PreparedTopic, claim: string): string {
  const evidence = evidenceFor(topic, claim, 2);
  return evidence.length > 0 ? textOf(topic, evidence) : widePremise(topic, claim);
}

/**
 * More of the sources, for a claim that draws on several places: its best evidence, the sentences
 * that say who and what that is about, further evidence, and then whatever lies nearest.
 */
export function widePremise(topic: PreparedTopic, claim: string): string {
  const sentences = topic.sentences();
  const evidence = evidenceFor(topic, claim, 8);
  const [best = 0] = evidence;
  const leading = evidence.slice(0, 3);
  const opening = best - (sentences[best]?.index ?? 0);
  const around = Array.from({ length: 40 }, (_, i) => [best + i, best - i]).flat();
  const wanted = [...leading, ...leading.map((item) => item - 1), opening, ...evidence, ...around];
  const chosen: number[] = [];
  let room = WIDE_WORDS;
  for (const item of new Set(wanted)) {
    if (!sentences[item]) continue;
    const words = countWords(summaryLine(sentences[item]));
    if (words > room && chosen.length > 0) continue;
    chosen.push(item);
    room -= words;
  }
  return textOf(topic, chosen);
}

function evidenceFor(topic: PreparedTopic, claim: string, count: number): number[] {
  const sentences = topic.sentences();
  const items = findEvidence(topic, claim, count).map(({ document, start }) =>
    sentences.findIndex((sentence) => sentence.document === document && sentence.end > start),
  );
  return [...new Set(items)].filter((item) => item >= 0);
}

function textOf(topic: PreparedTopic, items: readonly number[]): string {
  const sentences = topic.sentences();
  return items
    .toSorted((a, b) => a - b)
    .map((item) => summaryLine(sentences[item]))
    .join(' ');
}
