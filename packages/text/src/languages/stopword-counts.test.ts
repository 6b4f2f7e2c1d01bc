import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokenize } from '../tokens.js';
import { getLanguage, languageCodes } from './registry.js';
import { stopwordCounts } from './stopword-counts.js';

test('counting by hashes is counting the tokens in each list', () => {
  const piece = fc.constantFrom(
    ...'The DIE la für и harbour 12 a [ @ ’ — .'.split(' '),
    ' ',
    ' ',
    '\n',
  );
  const law = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    const tokens = tokenize(pieces.join(''));
    const { words, count } = stopwordCounts(pieces.join(''));
    expect(words).toBe(tokens.length);
    for (const language of languageCodes().map(getLanguage)) {
      expect(count(language)).toBe(tokens.filter((token) => language.stopwords.has(token)).length);
    }
  });
  fc.assert(law, { numRuns: 300 });
});
