import { prepare } from '@theta/text/light';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMetric } from '../catalogue.js';
import { fragmentFinder } from './fragments.js';

const documents = ['The storm shut the\nharbour on Monday.', 'Ferries stayed in.'];
const score = async (name: string, text: string) =>
  (await createMetric(name)).bind(prepare({ documents })).score(text);

test.each([
  ['length', 'A well-known storm.', 3],
  ['compression', 'Storm shut harbour, sadly.', 10 / 4],
  // The fragments are "shut the harbour", "Monday" and "ferries stayed".
  ['extractive-coverage', 'Gales shut the harbour Monday; ferries stayed', 6 / 7],
  ['extractive-density', 'Gales shut the harbour Monday; ferries stayed', (9 + 1 + 4) / 7],
  ['novel-1', 'Gales, gales shut the harbour.', 1 / 4],
  ['novel-2', 'On Monday ferries stayed', 1 / 3],
  ['novel-2', 'On Monday.\nThe storm shut.', 0],
  ['novel-5', 'The storm shut the harbour today', 1 / 2],
  ['repeated-1', 'Rain, rain, rain and wind', 1 / 3],
  ['repeated-3', 'We sail at dawn.\nWe sail at noon.', 1 / 3],
])('%s of %j', async (name, text, expected) => {
  expect(await score(name, text)).toBeCloseTo(expected, 12);
  expect(await score(name, '')).toBe(name === 'compression' ? 10 : 0);
});

test("fragments are those of the paper's procedure", () => {
  const plain = (source: number[], summary: number[]) => {
    const lengths = [];
    for (let i = 0; i < summary.length; ) {
      let longest = 0;
      for (let j = 0; j < source.length; ) {
        let length = 0;
        while (j + length < source.length && source[j + length] === summary[i + length]) length++;
        longest = Math.max(longest, length);
        j += length || 1;
      }
      if (longest > 0) lengths.push(longest);
      i += longest || 1;
    }
    return lengths;
  };
  const tokens = fc.array(fc.nat(3), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(tokens, tokens, (source, summary) => {
      const find = fragmentFinder({ tokens: source, ends: [source.length] });
      expect(find(summary)).toEqual(plain(source, summary));
    }),
  );
});
