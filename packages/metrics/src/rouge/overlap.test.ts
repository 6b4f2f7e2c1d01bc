import { checked, extract, startState } from '@theta/core';
import { prepare } from '@theta/text/light';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countGrams, ngrams } from '../grams.js';
import { readersFor } from '../reading/reader.js';
import { bigramOverlap, gramOverlaps, unigramOverlap } from './overlaps.js';
import { rouge } from './rouge.js';
import { rougeLsum } from './scorers.js';

test('of two references with the same F, the one that rouge-score takes is taken', () => {
  const references = [`a b c d e f ${'x '.repeat(14)}`, 'a b'];
  for (const order of [references, references.toReversed()]) {
    const { scores } = rouge('a b c d e f g', order, { compat: 'rouge-score' });
    expect(scores['rouge-1']).toEqual({ recall: 1, precision: 2 / 7, f: 4 / 9 });
  }
});

test('the quick counts of ROUGE-1 and -2 are those of gramOverlaps', () => {
  const reader = readersFor({})('en');
  const word = fc.constantFrom('a ', 'b ', 'c ', 'd ', '\n');
  const text = fc
    .array(word, { maxLength: 60, size: 'max' })
    .map((words) => reader.read(words.join('')));
  const law = fc.property(text, text, (reference, candidate) => {
    const plain = [1, 2].flatMap((n) =>
      gramOverlaps(countGrams(ngrams(n), [reference]), candidate),
    );
    expect([unigramOverlap(reference, candidate), bigramOverlap(reference, candidate)]).toEqual(
      plain,
    );
  });
  fc.assert(law, { numRuns: 300 });
});

test.each([{}, { compat: 'rouge-score' }, { multiRef: 'best', measure: 'recall' }])(
  "ROUGE-Lsum's incremental state is the score of the extract, with %j",
  (options) => {
    const words = fc.array(fc.constantFrom('ant', 'bee', 'cow', 'doe'), { minLength: 1 });
    const line = words.map((list) => `The ${list.join(' ')}.`);
    const lines = fc.array(line, { minLength: 4, maxLength: 4 }).map((list) => list.join('\n'));
    const law = fc.property(lines, lines, lines, fc.array(fc.nat(3)), (source, one, two, flips) => {
      const topic = prepare({ documents: [source], references: [one, two] });
      const bound = rougeLsum(options).bind(topic);
      const state = startState(checked(bound));
      const chosen = new Set<number>();
      for (const item of flips) {
        if (chosen.delete(item)) state.remove(item);
        else {
          for (const out of chosen) state.swapGain?.(out, item);
          state.gain(item);
          state.add(item);
          chosen.add(item);
        }
        expect(state.value()).toBeCloseTo(bound.score(extract(topic, [...chosen])), 12);
      }
    });
    fc.assert(law);
  },
);

test('options that the caller changes between calls are read again', () => {
  const options = { metrics: ['rouge-1'], stem: false };
  expect(rouge('boats', 'boat', options).scores['rouge-1'].f).toBe(0);
  options.stem = true;
  expect(rouge('boats', 'boat', options).scores['rouge-1'].f).toBe(1);
  options.metrics[0] = 'rouge-l';
  expect(Object.keys(rouge('boats', 'boat', options).scores)).toEqual(['rouge-l']);
});
