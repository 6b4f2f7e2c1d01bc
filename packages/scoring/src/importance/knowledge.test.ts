import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { approximateRouge, importance, measureImportance } from '../index.js';

const input = { language: 'en', documents: ['Rain, wind and snow.'] };
const known = (knowledge, background?) =>
  Object.fromEntries(
    measureImportance(prepare({ ...input, background }), { knowledge }).units.map((unit) => [
      unit.unit,
      Number(unit.background.toFixed(6)),
    ]),
  );

test('K is the table, with 1 for an unlisted word and the forms of a word added up', () => {
  expect(known({ rain: 2, Rains: 3, wind: 4, hail: 9 })).toEqual({
    rain: 0.5,
    wind: 0.4,
    snow: 0.1,
  });
});

test('in a table of probabilities, an unlisted word is the least known', () => {
  expect(known({ rain: 0.5, wind: 0.2, hail: 0.3 })).toEqual({
    rain: 0.625,
    wind: 0.25,
    snow: 0.125,
  });
});

test("the table multiplies the topic's own background", () => {
  expect(known({ rain: 3 }, ['Rain. Wind, wind.'])).toEqual({ rain: 0.6, wind: 0.3, snow: 0.1 });
});

test('the table is checked, and is part of the signature', () => {
  expect(() => importance({ knowledge: { rain: 0 } })).toThrow('The knowledge of "rain"');
  const signatures = [undefined, { rain: 2 }, { rain: 3 }].map(
    (knowledge) => importance({ knowledge }).signature,
  );
  expect(new Set(signatures).size).toBe(3);
});

test("θ̃_R's α applies to the parts of a single document", () => {
  const lines = ['Ferries stopped early.', 'Ferries stopped twice.', 'Rain fell.', 'Roads shut.'];
  const topic = prepare({ language: 'en', documents: [lines.join(' ')] });
  const zero = { name: 'zero', needs: [], bind: () => ({ score: () => 0, evaluate: () => 0 }) };
  const penalty = (threshold) => approximateRouge(zero, { threshold }).bind(topic).evaluate([0, 1]);
  expect([penalty(0.5), penalty(0.6)]).toEqual([expect.closeTo(-0.009, 12), 0]);
});
