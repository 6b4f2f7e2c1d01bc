import { readFileSync } from 'node:fs';
import { root } from '@theta/testing';
import { expect, test } from 'vitest';
import { surfaceOf } from '../testing/surface.js';

// Stored models, runs and data sets of the release are opened by tests beside their readers.
test('every name and flag of the release e9885b3 is still there', () => {
  const released = JSON.parse(
    readFileSync(new URL('fixtures/e9885b3.json', import.meta.url), 'utf8'),
  );
  const present = surfaceOf(root);
  const lost = Object.entries(released).flatMap(([place, names]) =>
    names.filter((name) => !present[place]?.includes(name)).map((name) => `${place}: ${name}`),
  );
  expect(Object.values(released).flat().length).toBeGreaterThan(1000);
  expect(lost).toEqual([]);
});
