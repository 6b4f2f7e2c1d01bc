import type { TextSpan } from '@theta/core';
import { checkLimit } from '../limits.js';
import { matchAbbreviations } from './abbreviations.js';
import { Alignment, isTerm } from './alignment.js';
import { checkCohesion } from './checks/cohesion.js';
import type { Finding } from './checks/finding.js';
import { checkNames } from './checks/names.js';
import { checkNegation } from './checks/negation.js';
import { checkNumbers } from './checks/numbers.js';
import { checkRoles } from './checks/roles.js';
import { checkVocabulary } from './checks/vocabulary.js';
import { withoutFraming } from './framing.js';
import type { Sources } from './sources.js';
import { readWords, summarySentences } from './words.js';

const CHECKS = [
  checkNumbers,
  checkNames,
  checkNegation,
  checkVocabulary,
  checkRoles,
  checkCohesion,
];

/** A sentence of a summary, with its doubts and its nearest passages. */
export interface CheckedSentence {
  readonly sentence: TextSpan;
  readonly findings: readonly Finding[];
  readonly passages: readonly number[];
}

/** Checks the sentences that claim something: "Here is a summary:" does not, unless it is all there is. */
export function checkSummary(summary: string, sources: Sources): CheckedSentence[] {
  const { analyzer } = sources;
  const all = summarySentences(summary, analyzer.language.code)
    .map((sentence) => ({ sentence, words: readWords(sentence.text, analyzer) }))
    .filter(({ words }) => words.length > 0);
  // A sentence is compared with the sources and with itself.
  const cells = all.reduce(
    (sum, { words }) => sum + words.length * (sources.words.length + words.length),
    0,
  );
  checkLimit('alignmentCells', cells);
  const claims = all
    .map(({ sentence, words }) => ({
      sentence,
      words: withoutFraming(summary, sentence, words, sources),
    }))
    .filter(({ words }) => words.some(isTerm));
  return (claims.length > 0 ? claims : all).map(({ sentence, words }) => {
    const alignment = new Alignment(
      sentence.text,
      matchAbbreviations(sentence.text, words, sources),
      sources,
    );
    const findings = alignment.isExtract() ? [] : CHECKS.flatMap((check) => check(alignment));
    return { sentence, findings, passages: alignment.passages };
  });
}
