// What ROUGE does not see: the rewards and penalties that make a summary read well.
import { countWords, mapInSteps, type Steps } from '@theta/text/light';
import { greatest, sum } from '../../numbers.js';
import { Adjustments } from '../adjustments.js';
import { SENTENCE_WORDS } from '../budget.js';
import type { TopicAnalysis } from '../features/analysis.js';
import { anchorsOf } from './dangling.js';
import type { Name } from './names.js';
import { pointingOf } from './phrases.js';
import { repeatsOf } from './repeats.js';
import { weaknessOf } from './weakness.js';
import { WEIGHTS } from './weights.js';

/** What the rules go by. */
export interface RuleInput extends TopicAnalysis {
  readonly names: readonly Name[];
  readonly smallTalk: readonly boolean[];
  /** The summed weight of each sentence's n-grams. */
  readonly worth: Float64Array;
  /** What a word of a good summary earns. */
  readonly density: number;
  /** The summary's length in words. */
  readonly budget: number;
}

interface Context extends RuleInput {
  readonly adjustments: Adjustments;
  /** The sentences that answer the query. They are never held to read badly. */
  readonly answers: ReadonlySet<number>;
  /** What a typical sentence of a good summary earns, fading to 0 as all the sources come to fit. */
  readonly unit: number;
  /** Scales the penalties for lesser faults. It is 1, unless most of the sources fit. */
  readonly pressure: number;
}

/** A penalty of a sentence's whole worth must leave it below nothing. */
const ALL = 1.01;

export function* applyRules(input: RuleInput): Steps<Adjustments> {
  const { topic, lengths, density, budget } = input;
  const adjustments = new Adjustments(topic);
  const cut = Math.max(0, 1 - budget / (sum(lengths) || 1));
  const pressure = topic.budget?.sentences ? 1 : Math.min(1, 3 * cut);
  const unit = density * SENTENCE_WORDS * cut;
  const context = { ...input, adjustments, unit, pressure, answers: answersOf(input, adjustments) };
  yield* adjustSentences(context);
  for (const { pair, isPartial } of yield* repeatsOf(input, adjustments.distinct())) {
    const [first, second] = pair.map((item) => input.worth[item]);
    adjustments.ifBoth(
      pair,
      isPartial ? WEIGHTS.partialRepeat * pressure * first : Math.max(first, second),
    );
  }
  for (const rule of [
    requireContext,
    requireOpening,
    requireLead,
    keepToKeywords,
    requireOutcome,
    coverParts,
    priceLength,
  ]) {
    yield;
    rule(context);
  }
  return adjustments;
}

/** A sentence that holds this share of the query, and as much as any other, answers it. */
const ANSWER_MATCH = 0.6;
/** If more sentences match as well, the query names a subject and none of them is its answer. */
const MOST_ANSWERS = 4;

function answersOf({ query }: RuleInput, { originals }: Adjustments): Set<number> {
  const best = greatest(query.match, ANSWER_MATCH);
  const answers = new Set(originals.filter((_, item) => query.match[item] >= best));
  return answers.size <= MOST_ANSWERS ? answers : new Set();
}

/** A sentence with this share of its bigrams in the background tells the reader nothing new. */
const KNOWN = 0.9;

/** Answers and outcomes gain. What the reader knows, small talk and pointers to figures lose. */
function adjustSentences(context: Context): Steps<unknown> {
  const { topic, adjustments, answers, smallTalk, worth, density, known, outcome, pressure } =
    context;
  const sentences = topic.sentences();
  const gainOf = (item: number): number => {
    const loss = -ALL * worth[item];
    if (known.repeated[item] > KNOWN) return loss;
    if (answers.has(item)) return WEIGHTS.answer * density * SENTENCE_WORDS;
    if (smallTalk[item]) return loss;
    if (outcome[item]) return WEIGHTS.outcome * worth[item];
    const pointing = topic.language === 'en' ? pointingOf(sentences[item]) : 0;
    return loss * Math.max(pointing, pressure * weaknessOf(context, item));
  };
  return mapInSteps(adjustments.distinct(), (item) => (adjustments.linear[item] += gainOf(item)));
}

/** A pronoun or a connective needs a sentence to lean on, and a surname its introduction. */
function requireContext({
  topic,
  adjustments,
  answers,
  dangling,
  names,
  worth,
  unit,
}: Context): void {
  for (const [item, anchors] of anchorsOf(topic.sentences(), dangling)) {
    if (adjustments.originals[item] !== item || answers.has(item)) continue;
    adjustments.unlessSupported([item], anchors, ALL * dangling[item] * worth[item]);
  }
  for (const { introductions, uses } of names) {
    const bare = uses.filter((item) => !answers.has(item));
    adjustments.unlessSupported(bare, introductions, WEIGHTS.bareName * unit);
  }
}

/** A query of at most this many words is a list of keywords. Those in training are whole requests. */
const KEYWORDS = 4;

/** Who asks by keywords wants the sentences that hold them. */
function keepToKeywords({ topic, adjustments, query, worth, pressure }: Context): void {
  const best = greatest(query.match);
  if (best === 0 || countWords(topic.query ?? '') > KEYWORDS) return;
  for (const item of adjustments.distinct()) {
    const missing = 1 - query.match[item] / best;
    adjustments.linear[item] -= WEIGHTS.offTopic * pressure * missing * worth[item];
  }
}

/** Among more documents than these, such as reviews, none has a lead that sets the scene. */
const FEW_DOCUMENTS = 30;

/** A summary of several documents had better hold the first sentence of one, to open with. */
function requireOpening({ topic, adjustments, features, unit }: Context): void {
  const documents = topic.documents.length;
  if (documents < 2 || documents > FEW_DOCUMENTS || features.queryWords) return;
  const distinct = adjustments.distinct();
  const leads = distinct.filter((item) => topic.sentences()[item].index === 0);
  adjustments.unlessSupported(distinct, leads, WEIGHTS.opening * unit);
}

/** The lengths of an article, in sentences: an abstract is shorter, and a story or a paper longer. */
const ARTICLE = { least: 12, most: 100 };

/** An article's first sentence says what it is about. */
function requireLead({ topic, adjustments, ngrams, features, lengths, unit }: Context): void {
  const isArticle = lengths.length >= ARTICLE.least && lengths.length <= ARTICLE.most;
  if (topic.documents.length > 1 || ngrams.isSpoken || features.queryWords || !isArticle) return;
  adjustments.ifAny([0], WEIGHTS.lead * unit);
}

/** A summary of a meeting or a chat should tell at least one thing that was settled. */
function requireOutcome({ adjustments, outcome, features, unit }: Context): void {
  const outcomes = adjustments.distinct().filter((item) => outcome[item]);
  if (outcomes.length > 0 && !features.queryWords)
    adjustments.ifAny(outcomes, WEIGHTS.anyOutcome * unit);
}

/** A summary has room for one part of a document in this many words. */
const WORDS_PER_PART = 60;

/** A long summary of one document gains by each of its equal parts that it draws on. */
function coverParts({ topic, adjustments, features, lengths, budget, unit }: Context): void {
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

/** The sentences of a short abstract. A reference is taken to have these, or the summary's count. */
const ABSTRACT = 3;

/**
 * A word raises the F-measure only if it brings L / (L + R) of what the others do, for a summary of
 * length L and a reference of length R. A count of sentences sets no limit on words, so words cost
 * all of that. Other budgets charge less: enough that a filler does not take the room that is left.
 */
function priceLength({ topic, adjustments, density, budget, unit }: Context): void {
  const count = topic.budget?.sentences;
  if (count !== undefined) {
    adjustments.wordPrice = (density * count) / (count + Math.max(count, ABSTRACT));
  } else if (topic.budget) {
    // A summary of a line or two has no room for a filler anyway.
    const perWord = (unit / SENTENCE_WORDS) * Math.min(1, budget / (2 * SENTENCE_WORDS)) ** 2;
    adjustments.wordPrice = WEIGHTS.wordPrice * perWord;
    adjustments.sentencePrice = WEIGHTS.sentencePrice * perWord;
  }
}
