import { metrics } from '@theta/metrics';
import { vectors } from '@theta/vectors-en';
import { expect, test } from 'vitest';
import { readsFlag, resolveFeature } from './scorers.js';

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
  '%s is given just the flags that its signature shows',
  async (name) => {
    const signed = async (options) =>
      (await metrics[name].value({ vectors, ...options })).signature;
    for (const [flag, value] of Object.entries(SAMPLES)) {
      const changes = (await signed({ [flag]: value })) !== (await signed({}));
      expect(readsFlag(name, flag), flag).toBe(changes);
    }
  },
);

test('PEAK as a feature keeps the options that make it again', async () => {
  const { options, signature } = await resolveFeature('peak', { limitWords: 20, threshold: 0.7 });
  expect((await resolveFeature('peak', { ...options })).signature).toBe(signature);
});
