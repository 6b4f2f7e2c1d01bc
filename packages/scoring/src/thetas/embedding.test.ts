import { bindScorer } from '@theta/core';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { embedding } from './embedding.js';

const documents = ['The mill closed in May. Forty people lost their work.'];
const vectorsOf = (sentences) => sentences.map((text) => (/not/.test(text) ? [-1, 0] : [1, 0]));
const embed = Object.assign(async (sentences) => vectorsOf(sentences), { id: 'signs' });
const denial = 'The mill has not closed in May.';

test('an asynchronous embed refuses a sentence that it has not seen', async () => {
  const { score } = await bindScorer(embedding({ embed }), prepare({ documents }));
  expect(score('The mill closed in May.')).toBe(1);
  expect(() => score(denial)).toThrow(/has not been asked for "The mill has not closed/);
});

test("it gives a topic's summary the score that a synchronous embed gives", async () => {
  const topic = prepare({ documents, summaries: [{ system: 'a', text: denial }] });
  for (const model of [embed, vectorsOf]) {
    expect((await bindScorer(embedding({ embed: model }), topic)).score(denial)).toBe(-1);
  }
});

test("the signature names the embed's id", () => {
  expect(embedding({ embed }).signature).toContain('embed:signs');
});
