import { LimitError, measureAll, OptionError } from '@theta/core';
import { scratch } from '@theta/testing';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { bertscore as expected } from '../fixtures/expected.json';
import { filesOf, fixture } from '../fixtures/index.js';
import { bertscore } from './bertscore.js';
import { tunedLayer } from './tuned-layers.js';

const tiny = (options) =>
  bertscore({ model: scratch(filesOf('bert')), layer: 1, threads: 1, ...options });
async function measure(text, references, options = {}) {
  return (await measureAll(await tiny(options), [{ topic: prepare({ references }), text }]))[0];
}

test.each([
  ['plain', {}],
  ['idf', { idf: expected.references.flat() }],
  ['rescaled', { rescale: String(fixture('baseline.csv')) }],
  ['rescaled', { rescale: { precision: 0.3, recall: 0.4, f: 0.35 } }],
])("gives bert-score's numbers, with one reference or two: %s", async (name, options) => {
  const requests = expected.candidates.map((text, i) => ({
    topic: prepare({ references: expected.references[i] }),
    text,
  }));
  const measurements = await measureAll(await tiny(options), requests);
  expect(measurements.map(({ precision, recall, score }) => [precision, recall, score])).toEqual(
    expected[name].map((row) => row.map((x) => expect.closeTo(x, 5))),
  );
});

test("reads bert-score's layer, whoever has exported the model", () => {
  const models = [
    'FacebookAI/roberta-large',
    'Xenova/bert-base-uncased',
    'SpanBERT/spanbert-base-cased',
    'a/b',
  ];
  expect(models.map(tunedLayer)).toEqual([17, 9, 8, undefined]);
});

test('a long text is read to its end, with a warning', async () => {
  const opening = 'The mill closed in May. '.repeat(30);
  const [same, other] = [`${opening}Forty lost work.`, `${opening}Zzz qqq xxx.`];
  const [whole, changed] = [await measure(same, [same]), await measure(other, [same])];
  expect(whole.score).toBeCloseTo(1, 5);
  expect(changed.score).toBeLessThan(0.9999);
  expect(whole.warnings).toEqual([expect.stringMatching(/64 tokens.*windows/)]);
  await expect(measure('mill '.repeat(30_000), ['A mill.'])).rejects.toThrow(LimitError);
});

test('an empty text scores 0, and an untuned layer is announced', async () => {
  expect(await measure(' \n', ['The mill.'], { layer: undefined })).toMatchObject({
    score: 0,
    warnings: [expect.stringMatching(/candidate is empty/), expect.stringMatching(/last is used/)],
  });
});

test('the signature names model, revision, precision and layer', async () => {
  expect((await tiny({ precision: 'int8', measure: 'recall' })).signature).toMatch(
    /^bertscore\|model:theta-\w+\|revision:[0-9a-f]{12}\|precision:int8\|layer:1\|measure:recall\|/,
  );
});

test.each([
  { layer: 3 },
  { layers: 1 },
  { precision: 'fp16' },
  { idf: true },
  { rescale: { f: 0.8 } },
  { rescale: 'LAYER,P,R,F\n0,0.1,0.1,0.1' },
])('refuses %j', async (options) => {
  await expect(tiny(options)).rejects.toThrow(OptionError);
});
