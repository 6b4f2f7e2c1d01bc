import { expect, test, vi } from 'vitest';
import { InputError, LimitError, OptionError, ThetaError } from './errors.js';

test('an error from a second copy of the package is known for what it is', async () => {
  vi.resetModules();
  const copy = await import('./errors.js');
  expect(copy.OptionError).not.toBe(OptionError);
  const kindsOf = (error) =>
    [ThetaError, OptionError, InputError].map((kind) => error instanceof kind);
  expect(kindsOf(new copy.OptionError('No.'))).toEqual([true, true, false]);
  expect(kindsOf(new LimitError('No.'))).toEqual([true, false, true]);
  for (const other of [new Error('No.'), null, 'No.']) expect(kindsOf(other)).not.toContain(true);
});
