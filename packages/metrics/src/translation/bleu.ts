import { type Scorer, sign } from '@theta/core';
import { Vocabulary } from '@theta/text/light';
import { version } from '../../package.json';
import { boundByText, referencesOf } from '../bound.js';
import { clippedMatcher, emptyTexts, SPACE } from './clipping.js';

const ORDERS = 4;
const UNSPACED = ['zh', 'ja', 'th', 'lo', 'km', 'my'];

/**
 * BLEU (Papineni et al., 2002) of one summary, from 0 to 100, as sacreBLEU's `sentence_bleu` gives
 * it: 13a tokens with case, exponential smoothing, and only the orders that the summary has.
 */
export function bleu(): Scorer {
  return {
    name: 'bleu',
    needs: ['references'],
    stopsEarly: true,
    signature: sign('bleu', { tokenizer: '13a', smoothing: 'exp', case: 'mixed', version }),
    bind(topic) {
      const vocabulary = new Vocabulary();
      const references = referencesOf(topic).map((text) =>
        tokenize13a(text).map((token) => vocabulary.add(token)),
      );
      const match = clippedMatcher(references, ORDERS);
      const lengths = references.map(({ length }) => length).sort((a, b) => a - b);
      return boundByText(topic, (text) => {
        const candidate = tokenize13a(text).map((token) => vocabulary.find(token) ?? -1);
        const warnings = emptyTexts(candidate, references);
        if (UNSPACED.includes(topic.language)) {
          warnings.push('BLEU finds words by their spaces. For this language, use chrf.');
        }
        return { score: combine(match(candidate), candidate.length, lengths), warnings };
      });
    },
  };
}

/** The tokens of NIST's mteval-v13a. */
function tokenize13a(text: string): string[] {
  let end = text.length;
  while (end > 0 && SPACE.test(text[end - 1])) end--;
  const line = text
    .slice(0, end)
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  return ` ${line} `
    .replace(/[ -&(-+/:-@[-`{-~\n]/g, ' $& ')
    .replace(/([^0-9])([.,])/gu, '$1 $2 ')
    .replace(/([.,])([^0-9])/gu, ' $1 $2')
    .replace(/([0-9])-/g, '$1 - ')
    .split(SPACE)
    .filter(Boolean);
}

/**
 * `references` are lengths in ascending order, so that the shorter of two equally close ones wins.
 */
function combine(
  matches: readonly number[],
  length: number,
  references: readonly number[],
): number {
  if (matches[0] === 0) return 0;
  const nearest = references.reduce((a, b) =>
    Math.abs(b - length) < Math.abs(a - length) ? b : a,
  );
  // Exponential smoothing: the kth order without a match counts as 1/2^k (Chen and Cherry, 2014).
  let smoothed = 1;
  const logs = matches.slice(0, length).map((count, n) => {
    if (count === 0) smoothed /= 2;
    return Math.log((count || smoothed) / (length - n));
  });
  const brevity = Math.min(0, 1 - nearest / length);
  return 100 * Math.exp(brevity + logs.reduce((a, b) => a + b) / logs.length);
}
