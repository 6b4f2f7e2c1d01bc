import { scratch } from '@theta/testing';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import expected from '../fixtures/expected.json';
import { filesOf, fixture } from '../fixtures/index.js';
import { findCheckpoint } from './checkpoint.js';
import { openModel } from './model.js';
import * as network from './network.js';
import { classifyPairs } from './pairs.js';
import { windows } from './tokenizer.js';

async function open(model, output, precision = 'fp32') {
  return openModel(await findCheckpoint({ threads: 1, precision }, { model, precision }), output);
}
const pairOf = ({ tokenizer }) =>
  tokenizer.sequence(...expected.pair.map((text) => tokenizer.encode(text)));
const runPair = async (model) => (await model.run([pairOf(model)]))[0];
const distance = (a, b) => Math.hypot(...b.map((x, i) => x - a[i])) / Math.hypot(...b);

describe.each(Object.entries(expected.models))('%s', (name, { lastToken, logits }) => {
  test('gives the vectors of transformers at every layer, and its logits', async () => {
    const folder = scratch(filesOf(name));
    for (const [layer, vector] of lastToken.entries()) {
      const output = await runPair(await open(folder, layer));
      expect(distance(output.slice(-16), vector)).toBeLessThan(1e-5);
    }
    if (!logits) return;
    expect(distance(await runPair(await open(folder, 'logits')), logits)).toBeLessThan(1e-5);
  });

  test('stays near them in int8', async () => {
    const output = await runPair(await open(scratch(filesOf(name)), 2, 'int8'));
    const error = distance(output.slice(-16), lastToken[2]);
    expect(error).toBeGreaterThan(1e-5);
    expect(error).toBeLessThan(0.05);
  });

  test.each(['fp32', 'int8'])(
    'gives a text the same alone and in a batch, in %s',
    async (precision) => {
      const [alone, batched] = await Promise.all(
        [0, 1].map(() => open(scratch(filesOf(name)), 2, precision)),
      );
      const sequences = [[7, 8, 9], [9, 9, 15], [7]].map((ids) => alone.tokenizer.sequence(ids));
      const together = await batched.run(sequences);
      for (const [i, sequence] of sequences.entries()) {
        expect(distance((await alone.run([sequence]))[0], together[i])).toBeLessThan(1e-6);
      }
    },
  );
});

test('an ONNX export is cut at any layer', async () => {
  const { 'model.safetensors': _, ...files } = filesOf('bert');
  const folder = scratch({ ...files, 'onnx/model.onnx': fixture('bert.onnx') });
  for (const [layer, vector] of expected.models.bert.lastToken.entries()) {
    const output = await runPair(await open(folder, layer));
    expect(distance(output.slice(-16), vector)).toBeLessThan(1e-5);
  }
  await expect(open(folder, 1, 'int8')).rejects.toThrow(/no int8 weights/);
});

test('weights are loaded once, a text is run once, and the last user frees them', async () => {
  const load = vi.spyOn(network, 'loadNetwork');
  const folder = scratch(filesOf('bert'));
  const [first, second] = [await open(folder, 1), await open(folder, 1)];
  const output = await runPair(first);
  expect(await runPair(second)).toBe(output);
  await first.dispose();
  expect(await runPair(second)).toBe(output);
  expect(load).toHaveBeenCalledTimes(1);
  await second.dispose();
  expect(await runPair(first)).toEqual(output);
  expect(load).toHaveBeenCalledTimes(2);
});

test('a run can be aborted', async () => {
  const model = await open(scratch(filesOf('bert')), 1);
  await expect(model.run([pairOf(model)], AbortSignal.abort())).rejects.toThrow(/abort/);
});

test.each([
  ['config.json', '{', /config.json: This file of the model cannot be used/],
  ['config.json', '{}', /has no model_type/],
  ['tokenizer.json', '{}', /tokenizer.json: This file of the model cannot be used/],
  ['model.safetensors', 'version https://git-lfs.github.com/spec/v1', /is not safetensors/],
  ['model.safetensors', filesOf('bert')['model.safetensors'].subarray(0, 9000), /is cut short/],
  ['model.safetensors', filesOf('distilbert')['model.safetensors'], /has no tensor/],
])('a damaged %s is named: %#', async (file, content, message) => {
  const folder = scratch({ ...filesOf('bert'), [file]: content });
  await expect(open(folder, 1).then(runPair)).rejects.toThrow(message);
});

test('a model of an unknown kind is told what it needs', async () => {
  const config = JSON.stringify({ model_type: 'gpt2', n_layer: 2 });
  const folder = scratch({ ...filesOf('bert'), 'config.json': config });
  await expect(open(folder, 1)).rejects.toThrow(/"gpt2".*onnx\/model.onnx/);
});

test('windows keep every token, in order, and none is too long', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { size: 'medium' }),
      fc.integer({ min: 1, max: 9 }),
      (ids, size) => {
        const parts = windows(ids, size);
        expect(parts.flat()).toEqual(ids);
        expect(parts).toHaveLength(Math.max(1, Math.ceil(ids.length / size)));
        expect(parts.every((part) => part.length <= size)).toBe(true);
      },
    ),
  );
});

test("a long pair takes the passage's best window and the claim's worst", async () => {
  const real = await open(scratch(filesOf('bert')), 1);
  const [mill] = real.tokenizer.encode('mill');
  // Counts "mill" in what it reads.
  const run = async (sequences) =>
    sequences.map(({ ids }) => {
      expect(ids.length).toBeLessThanOrEqual(64);
      return Float32Array.of(ids.filter((id) => id === mill).length);
    });
  const long = `${'work '.repeat(200)}mill`;
  const pairs = [
    { claim: 'lost', passage: long },
    { claim: long, passage: 'lost' },
  ];
  const reading = { first: 'passage', value: ([count]) => count };
  expect(await classifyPairs({ ...real, run }, pairs, reading)).toEqual([1, 0]);
});
