import { Random } from '@theta/core';
import { expect, test } from 'vitest';
import { compareMetrics } from './agreement.js';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Three metrics that are a summary's quality plus noise, whose size may depend on the quality. */
function compare(noiseAt) {
  const random = new Random(2);
  const gaussian = () =>
    Array.from({ length: 12 }, () => random.next()).reduce((a, b) => a + b) - 6;
  const qualities = Array.from({ length: 1500 }, gaussian);
  const scores = [0, 1, 2].map(() => qualities.map((q) => q + noiseAt(q) * gaussian()));
  const found = compareMetrics({ scores, baselines: [0, 0, 0], selecting: 3 });
  const control = (of) => mean(found.controls.flatMap(of));
  return { found, all: control(({ all }) => all), top: control(({ top }) => top) };
}

test('the top is 6% of the summaries, and choosing it lowers τ as much as in the control', () => {
  const { found, all, top } = compare(() => 0.4);
  expect(found.topSummaries.length / 1500).toBeCloseTo(0.06, 2);
  expect(all).toBeCloseTo(mean(found.all), 1);
  expect(mean(found.top)).toBeLessThan(mean(found.all) - 0.3);
  expect(Math.abs(mean(found.top) - top)).toBeLessThan(0.1);
});

test('metrics that are worse, or better, at the top differ from the control', () => {
  const worse = compare((quality) => (quality > 1 ? 0.8 : 0.2));
  expect(mean(worse.found.top)).toBeLessThan(worse.top - 0.15);
  const better = compare((quality) => (quality > 1 ? 0.1 : 0.4));
  expect(mean(better.found.top)).toBeGreaterThan(better.top + 0.15);
});
