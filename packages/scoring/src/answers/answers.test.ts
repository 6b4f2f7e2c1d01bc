import { bindScorer } from '@theta/core';
import { prepare, tokenize } from '@theta/text/light';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer } from './answer.js';
import { shippedAnswerModel } from './chances.js';
import { answerFeatures } from './features.js';
import { passagesOf } from './passages.js';
import { questionType } from './questions.js';
import { termMatcher } from './spelling.js';
import { tokensOf } from './tokens.js';

const documents = ['Trams ran late. Varga retired in 1931. The mill is a museum.'];

test('the shipped model reads the features that there are', () => {
  const features = answerFeatures(prepare({ documents, query: 'Who retired?' }));
  expect([...features.keys()]).toEqual(shippedAnswerModel().model.features);
  expect([...features.values()].flat().every(Number.isFinite)).toBe(true);
});

test('the answer scores highest, and a relevance model finds one that shares no word', async () => {
  const relevance = async (_, texts) => texts.map((text) => (/Varga/.test(text) ? 0.95 : 0.0001));
  for (const [query, options] of [['When did Varga retire?'], ['end of career', { relevance }]]) {
    const theta = await bindScorer(answer(options), prepare({ documents, query }));
    expect(theta.evaluate([1])).toBeGreaterThan(theta.evaluate([0, 2]));
  }
});

test('the hashed words are those of tokenize, each with one id', () => {
  const { read, labels } = tokensOf(prepare({ documents }));
  const many = Array.from({ length: 3000 }, (_, i) => i.toString(36)).join(' ');
  const law = (text) => {
    expect(read(text).map((id) => labels[id])).toEqual(tokenize(text));
  };
  const texts = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
  fc.assert(fc.property(texts, law), { examples: [[many], [many], ['an c0 an']] });
  expect(new Set(labels).size).toBe(labels.length);
});

test.each([
  ['retries', 'maxretries', true],
  ['cafe', 'café', true],
  ['savunma', 'savunması', true],
  ['الكتاب', 'والكتاب', true],
  ['1931', '1932', false],
  ['storm', 'stage', false],
])('%s matches %s: %s', (term, word, matches) => {
  expect(termMatcher([term], (own) => own)(word) !== undefined).toBe(matches);
});

test('a passage has the headings above it', () => {
  const text = '# Setup\n\n## Linux\n\nUse apt.\n\n## Mac\n\nUse brew.\n\n# Use\n\nRun it.';
  expect(
    passagesOf(prepare({ documents: [{ title: 'Guide', text }] })).map(({ titles }) =>
      titles.join(),
    ),
  ).toEqual(['Guide,Setup,Linux', 'Guide,Setup,Mac', 'Guide,Use']);
});

test.each([
  ['Who was king when it fell?', 'person'],
  ['Wie viele Punkte?', 'number'],
  ['他什么时候退休？', 'date'],
  ['The whole story', undefined],
])('"%s" asks for: %s', (query, type) => {
  expect(questionType(query)).toBe(type);
});
