import { metrics } from '@theta/metrics';
import { fromFunction } from '@theta/scoring';
import { expect, test } from 'vitest';
import { createScorer } from './create-scorer.js';
import { makeFeature, modelScorer } from './models.js';

const SAMPLES = {
  compat: 'rouge-1.5.5',
  stem: true,
  removeStopwords: true,
  limitWords: 9,
  limitBytes: 99,
  multiRef: 'best',
  measure: 'recall',
  tokens: 'character',
  weight: 2,
  threshold: 0.9,
} as const;

test.each(Object.keys(metrics))(
  '%s lists just the options that its signature shows',
  async (name) => {
    const signed = async (options) => (await createScorer(name, options)).signature;
    for (const [option, value] of Object.entries(SAMPLES)) {
      const changes = (await signed({ [option]: value })) !== (await signed({}));
      expect(metrics[name].options.includes(option), option).toBe(changes);
    }
  },
);

test('an unknown name or option offers the nearest', async () => {
  await expect(createScorer('rouge2')).rejects.toThrow('Did you mean "rouge-2"?');
  await expect(createScorer('rouge-2', { stemm: true })).rejects.toThrow('Did you mean "stem"?');
});

test("a catalogue's entry wins, and gets only the options that it lists", async () => {
  const value = (options) => fromFunction(() => 0, { name: JSON.stringify(options) });
  const catalogues = [{ 'rouge-1': { about: '', value, options: ['depth'] } }];
  expect((await createScorer('rouge-1', { catalogues, depth: 2, stem: true })).name).toBe(
    '{"depth":2}',
  );
});

test('PEAK as a feature keeps the options that make it again', async () => {
  const { options, signature } = await makeFeature('peak', { limitWords: 20, threshold: 0.7 });
  expect((await makeFeature('peak', { ...options })).signature).toBe(signature);
});

test('a model cannot choose where texts are sent', async () => {
  const options = { judgeUrl: 'http://127.0.0.1:1/v1', judgeModel: 'm' };
  const model = { name: 'm', kind: 'linear', features: [{ name: 'llm-judge', options }] };
  await expect(modelScorer(model)).rejects.toThrow('needs the address of a server');
});
