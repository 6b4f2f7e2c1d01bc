import { InputError } from '@theta/core';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { autoSummEng, createMetric, jsEval, metrics, rouge, rougeL, rougeN } from './index.js';
import { buildPyramid, peak } from './peak.js';

const vectors = () => undefined;
const references = ['The mill closed.'];
const byText = Object.keys(metrics).filter((name) => !name.startsWith('pyramid'));

test.each([
  [() => rougeN(2, { stemm: true }), 'Did you mean "stem"?'],
  [() => rougeL({ weight: 2 }), 'Unknown option "weight"'],
  [() => jsEval(1, { measure: 'recall' }), 'Unknown option "measure"'],
  [() => autoSummEng({ stem: true }), 'Unknown option "stem"'],
  [() => rouge('a', 'a', { stem: 'false' }), 'stem must be true or false, not "false".'],
  [() => peak({ treshold: 1 }), 'Did you mean "threshold"?'],
  [() => peak({ vectors: new Map() }), 'vectors must be a function.'],
  [() => peak({ threshold: 0.9, margin: 0.5 }), 'up to 0.1,'],
  [() => buildPyramid(references, { extractor: (text) => text }), 'an array of strings'],
])('a wrong option is refused: %#', (call, message) => {
  expect(call).toThrow(message);
});

test.each(byText)('%s takes shared options by name, and refuses the rest', async (name) => {
  const metric = await createMetric(name, { stem: true, weight: 2, vectors });
  await expect(createMetric(name, { stemm: true })).rejects.toThrow('Unknown option');
  expect(() => metric.bind({ references })).toThrow('prepare({ references })');
  expect(() => metric.bind(prepare({ references })).score(null)).toThrow(InputError);
  if (metric.descriptive) return;
  const wordless = metric.bind(prepare({ references: [''], documents: ['...'] }));
  expect(wordless.measure('The mill closed.').warnings).toHaveLength(1);
});

test('one reference may be a bare string', () => {
  expect(buildPyramid(references[0])).toEqual(buildPyramid(references));
});
