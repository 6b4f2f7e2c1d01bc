import { LimitError } from '@theta/core';
import { expect, test } from 'vitest';
import { constraintsOf, limits, prepare } from '../light.js';

function offered(text, options) {
  const topic = prepare({ documents: [text] });
  const { banned } = constraintsOf(topic, options);
  return topic
    .sentences()
    .flatMap((sentence, item) => (banned.includes(item) ? [] : sentence.text));
}

const FULL = [
  'A severe storm closed the harbour on Monday after waves tore a wide gap in the northern breakwater.',
  'The harbour authority suspended all ferry services to the outer islands until the channel can be surveyed.',
  'Repairs will cost about twelve million euros and take eight months, the regional council said on Thursday.',
];
const STORY = `Storm shuts harbour\n\nBy Staff Writer.\n\n${FULL.join(' ')} He said. "We are stuck.`;

test('headings, bylines, bare attributions and half quotations are not offered', () => {
  expect(offered(STORY)).toEqual(FULL);
  expect(offered(STORY, { fragments: true })).toHaveLength(6);
});

test('fragments are offered when nothing else fits, or too few sentences are left', () => {
  expect(offered(STORY, { budget: { words: 3 } })).toContain('By Staff Writer.');
  expect(offered(STORY, { budget: { sentences: 4 } })).toHaveLength(4);
});

test("an e-mail's headers, greeting and bare links are not offered", () => {
  const head = 'From: Ann <ann@example.org>\nSubject: The storm and what it will cost us.';
  const text = `${head}\n\nHi all,\n\n${FULL[0]} See https://example.org/storm.`;
  expect(offered(text)).toEqual([FULL[0]]);
});

test("a speaker's turn needs no full stop", () => {
  const turns = [...FULL, 'the northern breakwater will be mended first'].map((t) => `Ann: ${t}`);
  expect(offered(turns.join('\n'))).toEqual(turns);
});

test('both halves of a quotation are offered once all else fits', () => {
  const text = `${FULL[0]} "${FULL[1]} ${FULL[2]}"`;
  expect(offered(text, { budget: { words: 40 } })).toHaveLength(1);
  expect(offered(text, { budget: { words: 60 } })).toHaveLength(3);
});

test.each([
  ["'We are stuck on the island for the week.", false],
  ["The ferry will not sail before Friday,' the harbour master said.", false],
  ['It will not sail before the end of the week.’', false],
  ["'We're stuck on the island for the week,' the harbour master said.", true],
  ['The master said: ‘We are stuck on the island for the week.’', true],
  ["The crews' boats weren't insured in the '90s, the master's wife said.", true],
])('single quotes: %s is whole: %s', (sentence, whole) => {
  expect(offered(`${FULL[0]}\n\n${sentence}`).includes(sentence)).toBe(whole);
});

test('a pointer to a figure is not offered, and a finding is', () => {
  const finding = 'Figure 3 shows that the breakwater was too low.';
  expect(offered(`Figure 2 shows the tide gauge. ${finding} ${FULL[0]}`)).toEqual([
    finding,
    FULL[0],
  ]);
});

test('a long word in capitals after "By" is no byline', () => {
  const text = `By ${'A'.repeat(200)} we mean the first sequence.`;
  expect(offered(`${text} ${FULL[0]}`)).toContain(text);
});

test("a changelog's headings are not offered", () => {
  const entry = 'Mend the nets before the boats go out';
  expect(offered(`Version 2.4.0 June 30, 2025\n\n${entry}`)).toEqual([entry]);
});

test('a repeated sentence is offered once, and banned with its copies', () => {
  const text = 'Rain fell. RAIN fell! Fog came.';
  expect(offered(text)).toEqual(['Rain fell.', 'Fog came.']);
  expect(offered(text, { pinned: [1] })).toEqual(['RAIN fell!', 'Fog came.']);
  expect(offered(text, { banned: [0] })).toEqual(['Fog came.']);
});

test('when nothing fits, the error names the shortest sentence', () => {
  expect(() => offered('Rain fell all night. Fog came early.', { budget: { words: 2 } })).toThrow(
    'The shortest needs 3: "Fog came early." (document 1, sentence 2). Raise the budget to 3 or more.',
  );
});

test.each([{ words: 0 }, { words: 1.5 }, { ratio: 2 }, { words: 5, chars: 5 }, { pages: 1 }])(
  'refuses the budget %o',
  (budget) => {
    expect(() => offered(STORY, { budget })).toThrow(/must be|one unit|Unknown/);
  },
);

test('past a limit, the refusal names it', () => {
  expect(() => offered('x'.repeat(1_000_000))).toThrow(LimitError);
  expect(() => offered('x'.repeat(limits.characters + 1))).toThrow('32,000,000 characters');
  expect(() => offered('Go on. '.repeat(limits.sentences + 1))).toThrow('300,000 sentences');
});
