import { dataPath, describeWith, loadTopics } from '@theta/testing';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { autoSummEng, memog } from './autosummeng.js';

const score = (scorer = autoSummEng(), text = '', ...references: string[]) =>
  scorer.bind(prepare({ references })).score(text);

// A text ends with a line break, which is a character like the others.
test('shared edges count over the larger graph', () => {
  // "abcde" has four trigrams and six edges, "abcd" three; both have abc–bcd.
  expect(score(autoSummEng(), 'abcd', 'abcde')).toBe(1 / 6);
  expect(score(autoSummEng(), 'abcde', 'abcd')).toBe(1 / 6);
  expect(score(autoSummEng(), '🙂b c\u0301d\r\n', '🙂b ćd')).toBe(1);
});

test('edges cross lines, and count as the ratio of their weights', () => {
  // Of its six edges, abc–bc⏎ occurs three times.
  expect(score(autoSummEng(), 'abc\nabc', 'abc')).toBe(1 / 3 / 6);
});

test('references are averaged, picked from, or merged', () => {
  expect(score(autoSummEng(), 'abcd', 'abcd', 'wxyz')).toBe(1 / 2);
  expect(score(autoSummEng({ multiRef: 'best' }), 'abcd', 'abcd', 'wxyz')).toBe(1);
  // An edge that only one reference has keeps its weight.
  expect(score(memog(), 'abcd', 'abcd', 'wxyz')).toBe(1 / 2);
});

describeWith('data', "against the Java program, as sacreROUGE's tests record it", () => {
  // Its batch driver merges the references into the first one's graph, and then prints the
  // similarity to the last reference as MeMoG. Both figures follow from the proper ones.
  test('every figure comes back', () => {
    for (const topic of loadTopics(dataPath('expected/autosummeng.multiling2011.jsonl'))) {
      const {
        references,
        summaries: [{ text }],
        expected,
      } = topic;
      const each = references.map((reference) => score(autoSummEng(), text, reference));
      const merged = score(memog(), text, ...references);
      expect(each.with(0, merged).reduce((a, b) => a + b) / each.length).toBeCloseTo(
        expected.autosummeng,
        6,
      );
      expect(each.at(-1)).toBeCloseTo(expected.memog, 6);
    }
  });
});

test('a text with no edge scores 0', () => {
  expect(score(autoSummEng(), '', 'abcd')).toBe(0);
  expect(score(memog(), '', '')).toBe(0);
});
