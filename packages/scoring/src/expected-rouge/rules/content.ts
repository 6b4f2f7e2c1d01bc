// What a summary of each kind of text should hold.
import { sum } from '../../numbers.js';
import type { RuleContext } from './context.js';
import { WEIGHTS } from './weights.js';

/** Among more documents than these, such as reviews, none has a lead that sets the scene. */
const FEW_DOCUMENTS = 30;

/** A summary of several documents had better hold the first sentence of one, to open with. */
export function requireOpening({ topic, adjustments, features, unit }: RuleContext): void {
  const documents = topic.documents.length;
  if (documents < 2 || documents > FEW_DOCUMENTS || features.queryWords) return;
  const distinct = adjustments.distinct();
  const leads = distinct.filter((item) => topic.sentences()[item].index === 0);
  adjustments.unlessSupported(distinct, leads, WEIGHTS.opening * unit);
}

/** The lengths of an article, in sentences: an abstract is shorter, and a story or a paper longer. */
const ARTICLE = { least: 12, most: 100 };

/** An article's first sentence says what it is about. */
export function requireLead({
  topic,
  adjustments,
  ngrams,
  features,
  lengths,
  unit,
}: RuleContext): void {
  const isArticle = lengths.length >= ARTICLE.least && lengths.length <= ARTICLE.most;
  if (topic.documents.length > 1 || ngrams.isSpoken || features.queryWords || !isArticle) return;
  adjustments.ifAny([0], WEIGHTS.lead * unit);
}

/** A summary of a meeting or a chat should tell at least one thing that was settled. */
export function requireOutcome({ adjustments, outcome, features, unit }: RuleContext): void {
  const outcomes = adjustments.distinct().filter((item) => outcome[item]);
  if (outcomes.length > 0 && !features.queryWords)
    adjustments.ifAny(outcomes, WEIGHTS.anyOutcome * unit);
}

/** A summary has room for one part of a document in this many words. */
const WORDS_PER_PART = 60;

/** A long summary of one document gains by each of its equal parts that it draws on. */
export function coverParts({
  topic,
  adjustments,
  features,
  lengths,
  budget,
  unit,
}: RuleContext): void {
  const count = Math.min(lengths.length, Math.floor(budget / WORDS_PER_PART));
  if (topic.documents.length > 1 || features.queryWords || count < 3) return;
  const parts: number[][] = Array.from({ length: count }, () => []);
  const total = sum(lengths) + 1;
  let before = 0;
  lengths.forEach((length, item) => {
    parts[Math.floor((count * before) / total)].push(item);
    before += length;
  });
  for (const part of parts) adjustments.ifAny(part, WEIGHTS.part * unit);
}
