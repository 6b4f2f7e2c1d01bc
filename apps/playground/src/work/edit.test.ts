import { expect, test } from 'vitest';
import { edited } from './edit.js';
import type { Source } from './work.js';

const source: Source = {
  title: 'Tides',
  origin: 'file',
  text: 'The tide is high at noon.\n\nFigure of the tides\n\nIt is low at dusk.',
  blocks: [
    { kind: 'paragraph', start: 0, end: 25, page: 1 },
    { kind: 'caption', start: 27, end: 46, page: 1 },
    { kind: 'paragraph', start: 48, end: 66, page: 2 },
  ],
};

test.each([
  [
    'high',
    'very high',
    [
      'paragraph 1 The tide is very high at noon.',
      'caption 1 Figure of the tides',
      'paragraph 2 It is low at dusk.',
    ],
  ],
  [
    'dusk.',
    'dusk. Go then.',
    [
      'paragraph 1 The tide is high at noon.',
      'caption 1 Figure of the tides',
      'paragraph 2 It is low at dusk. Go then.',
    ],
  ],
  [
    'of the tides\n\nIt is',
    'it is',
    ['paragraph 1 The tide is high at noon.', 'paragraph 1 Figure it is low at dusk.'],
  ],
])('blocks follow their text when "%s" becomes "%s"', (from, to, expected) => {
  const { title, text, blocks = [] } = edited(source, source.text.replace(from, to));
  expect(title).toBe('Tides');
  expect(
    blocks.map(({ kind, page, start, end }) => `${kind} ${page} ${text.slice(start, end)}`),
  ).toEqual(expected);
});

test("a new text has neither a file's title nor its blocks, but keeps a title that was typed", () => {
  expect(edited(source, 'The bees left.')).toEqual({ text: 'The bees left.' });
  expect(edited({ title: 'Bees', text: 'Old.' }, 'New.').title).toBe('Bees');
});
