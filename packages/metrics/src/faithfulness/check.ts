import { Alignment } from './alignment.js';
import { checkCohesion } from './checks/cohesion.js';
import type { Finding } from './checks/finding.js';
import { checkNames } from './checks/names.js';
import { checkNegation } from './checks/negation.js';
import { checkNumbers } from './checks/numbers.js';
import { checkRoles } from './checks/roles.js';
import { checkVocabulary } from './checks/vocabulary.js';
import type { Sources } from './sources.js';
import { readWords } from './words.js';

const CHECKS = [
  checkNumbers,
  checkNames,
  checkNegation,
  checkVocabulary,
  checkRoles,
  checkCohesion,
];

/** A sentence's doubts and its nearest passages; nothing if it has no words. */
export function checkSentence(
  text: string,
  sources: Sources,
): { findings: Finding[]; passages: readonly number[] } | undefined {
  const words = readWords(text, sources.lexicon);
  if (words.length === 0) return undefined;
  const alignment = new Alignment(text, words, sources);
  return { findings: CHECKS.flatMap((check) => check(alignment)), passages: alignment.passages };
}
