import { type Scorer, sign } from '@theta/core';
import { version } from '../../package.json';
import { boundByText, referencesOf } from '../bound.js';
import { clippedMatcher, emptyTexts, SPACE } from './clipping.js';

const ORDERS = 6;
/** Recall counts this many times as much as precision. */
const BETA = 2;

/**
 * chrF (Popović, 2015), from 0 to 100, as sacreBLEU's `sentence_chrf` gives it: the F-score of
 * character n-grams, with case and without white space, against the nearest reference.
 */
export function chrf(): Scorer {
  return {
    name: 'chrf',
    needs: ['references'],
    stopsEarly: true,
    signature: sign('chrf', { order: ORDERS, beta: BETA, case: 'mixed', version }),
    bind(topic) {
      const references = referencesOf(topic).map(characters);
      const matchers = references.map((reference) => clippedMatcher([reference], ORDERS));
      return boundByText(topic, (text) => {
        const candidate = characters(text);
        const scores = references.map(({ length }, r) =>
          fScore(matchers[r](candidate), candidate.length, length),
        );
        const score = 100 * scores.reduce((a, b) => Math.max(a, b));
        return { score, warnings: emptyTexts(candidate, references) };
      });
    },
  };
}

function characters(text: string): number[] {
  return Array.from(text.split(SPACE).join(''), (character) => character.codePointAt(0) ?? 0);
}

/** Precision and recall are averaged over the orders for which both texts are long enough. */
function fScore(matches: readonly number[], candidate: number, reference: number): number {
  if (matches[0] === 0) return 0;
  const used = matches.slice(0, Math.min(candidate, reference));
  const [precision, recall] = [candidate, reference].map(
    (length) => used.reduce((sum, count, n) => sum + count / (length - n), 0) / used.length,
  );
  return ((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall);
}
