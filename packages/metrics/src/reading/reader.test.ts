import { getLanguage, registerLanguage, tokenize } from '@theta/text/light';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cut, cutEachAlone, limitOf } from './cut.js';
import { Reader, readersFor } from './reader.js';

/** Each item as the place where it first stands, so that ids and words can be compared. */
const pattern = (items: readonly unknown[]) => items.map((item) => items.indexOf(item));

const pieces = ['a', 'A', 'z', '0', '9', ' ', '_', '@', '`', '[', '-', '\n', 'abcde', 'ABCDEFGHIJ'];
const rare = [
  'é',
  'ß',
  '’',
  '—',
  '…',
  '£',
  '\xa0',
  'ﬁ',
  '港',
  '🙂',
  'x'.repeat(250),
  'İ',
  '\u212a',
];
const texts = fc.string({ unit: fc.constantFrom(...pieces, ...pieces, ...rare), maxLength: 40 });

test('a long run is cut as `tokenize` cuts it, but not in a compatibility mode', () => {
  const text = `${'x'.repeat(515)} xxx`;
  const read = (compat?) => new Reader({ compat }, getLanguage('en')).read(text).tokens;
  expect(pattern(read())).toEqual([0, 0, 2, 2]);
  expect(pattern(read('rouge-score'))).toEqual([0, 1]);
});

test.each([
  [undefined, (text: string) => tokenize(text)],
  ['rouge-score', (text: string) => text.toLowerCase().match(/[a-z0-9]+/g) ?? []],
  [
    'rouge-1.5.5',
    (text: string) => (text.match(/[A-Za-z0-9]+/g) ?? []).map((word) => word.toLowerCase()),
  ],
] as const)(
  'the quick scan finds the words of the plain definition (compat: %s)',
  (compat, plain) => {
    const reader = new Reader({ compat }, getLanguage('en'));
    fc.assert(
      fc.property(texts, (text) => {
        expect(pattern(reader.read(text).tokens)).toEqual(pattern(plain(text)));
      }),
      { numRuns: 500 },
    );
  },
);

test.each([
  [{ limitWords: 3 }, ['a b', 'c d', 'e'], ['a b', 'c ']],
  [{ limitWords: 2 }, ['今天，我们去学校。'], ['今天，我们']],
  [{ limitWords: 2 }, [' a b c'], [' a b ']],
  [{ limitWords: 2, compat: 'rouge-1.5.5' }, [' a b c'], [' a ']],
  [{ limitWords: 2, compat: 'rouge-1.5.5' }, ['a\xa0b c d'], ['a\xa0b c ']],
  [{ limitBytes: 5 }, ['ab', 'céé'], ['ab', 'cé']],
  [{ limitBytes: 4 }, ['ab', 'céé'], ['ab', 'c']],
] as const)('%j cuts %j to %j', (options, lines, kept) => {
  expect(cut(lines, limitOf(options) ?? expect.unreachable())).toEqual(kept);
});

test("ROUGE-1.5.5's sentences end only at a line that alone reaches the byte limit", () => {
  const lines = ['abc', 'def', 'ghijkl', 'm'];
  expect(cutEachAlone(lines, limitOf({ limitBytes: 4 }) ?? expect.unreachable())).toEqual([
    'abc',
    'def',
    'ghij',
  ]);
});

test('metrics that read alike tokenize a text once', () => {
  const read = (options: object) => readersFor(options)('en').readCached('Fog lifts by noon.');
  expect(read({ stem: true, measure: 'f' })).toBe(read({ stem: true, measure: 'recall' }));
  expect(read({ stem: true })).not.toBe(read({}));
});

test('a reader that has met too many words is replaced', () => {
  const readerFor = readersFor({ limitWords: 1e6 });
  const first = readerFor('xx');
  expect(readerFor('xx')).toBe(first);
  first.read(Array.from({ length: 200_001 }, (_, i) => i).join(' '));
  expect(readerFor('xx')).not.toBe(first);
});

test('a language that is registered later is read by its new rules', () => {
  const distinct = () => new Set(readersFor({ stem: true })('sv').read('båt båten').tokens).size;
  expect(distinct()).toBe(2);
  registerLanguage({ code: 'sv', stem: (word) => word.replace(/en$/, '') });
  expect(distinct()).toBe(1);
});
