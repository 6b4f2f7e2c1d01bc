// Trains s3-neural as S3 is trained, prints its held-out agreement, and writes its weights:
//   npx tsx tools/models/s3-neural.ts
// The first run encodes TAC 2008 and 2009, and keeps the vectors (1 GB) in .cache/neural.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PreparedTopic } from '@theta/core';
import { type Examples, fitModel, ridge } from '@theta/learn';
import { correlate, type Matrix, toMatrix } from '@theta/meta-eval';
import type { Model } from '@theta/scoring';
import { openSentenceModel, SENTENCE_MODEL } from '../../packages/neural/src/embed.js';
import { findCheckpoint } from '../../packages/neural/src/model/checkpoint.js';
import { contextualFeatures } from '../../packages/neural/src/s3/features.js';
import { asScorers } from '../../packages/neural/src/s3/s3-neural.js';
import { defaultFeatures } from '../../packages/s3/src/features/scorers.js';
import { onScale } from '../../packages/s3/src/scale.js';
import { predictor } from '../../packages/scoring/src/models/regression.js';
import { loadPrepared } from '../benchmarks/judged.js';
import { root } from '../testing/locations.js';
import { withDiskCache } from './neural-cache.js';
import { loadTac, rounded, withOneReference } from './s3-training.js';

const checkpoint = await findCheckpoint({ threads: 1 }, SENTENCE_MODEL);
const model = withDiskCache(await openSentenceModel(checkpoint));
const plain = defaultFeatures().filter(({ name }) => name !== 'choppy-content');

async function examplesOf(topic: PreparedTopic): Promise<Examples> {
  const summaries = topic.summaries.filter(({ human }) => !human);
  const requests = summaries.map(({ text }) => ({ topic, text }));
  const contextual = await contextualFeatures(model, requests);
  const bound = plain.map((feature) => feature.bind(topic));
  return {
    topic: topic.id,
    features: summaries.map(({ text }, i) => [
      ...bound.map((it) => it.score(text)),
      ...contextual[i],
    ]),
    targets: summaries.map(({ judgments = {} }) => judgments.pyramid),
  };
}

/** `training` has each topic as often with all its references as with one. */
async function read(topics: PreparedTopic[]): Promise<Record<'test' | 'training', Examples[]>> {
  const [test, training]: Examples[][] = [[], []];
  for (const topic of topics) {
    const whole = await examplesOf(topic);
    test.push(whole);
    if (topic.references.length === 1) continue;
    for (const single of withOneReference(topic)) training.push(whole, await examplesOf(single));
  }
  return { test, training };
}

function fit(examples: readonly Examples[]): Model {
  return fitModel(examples, {
    name: 's3-neural',
    target: 'pyramid',
    features: [...plain, ...asScorers([])],
    regressor: (all) => ridge(all, { penalty: 0.3 }),
  });
}

function report(data: string, regression: Model, examples: readonly Examples[]): void {
  const predict = predictor(regression as Parameters<typeof predictor>[0]);
  const matrixOf = (valuesOf: (topic: Examples) => readonly number[]): Matrix =>
    toMatrix(
      examples.flatMap((it) =>
        valuesOf(it).map((value, i) => ({ topic: it.topic, system: String(i), value })),
      ),
    ).matrix;
  const scores = matrixOf(({ features }) =>
    features.map((row) => onScale(predict(row), 'pyramid')),
  );
  const judgments = matrixOf(({ targets }) => targets);
  const figures = (['kendall', 'pearson'] as const).map((coefficient) =>
    correlate(scores, judgments, { level: 'summary', coefficient }).value.toFixed(3),
  );
  console.log(`| ${data} | ${figures.join(' | ')} |`);
}

const [first, second] = [await read(loadTac(2008)), await read(loadTac(2009))];
const shipped = fit([...first.training, ...second.training]);
const file = join(root, 'packages/neural/src/generated/s3-neural.json');
writeFileSync(file, `${JSON.stringify(shipped, rounded, 2)}\n`);

console.log('| Data | Kendall | Pearson |\n| --- | --- | --- |');
report('TAC 2008', fit(second.training), first.test);
report('TAC 2009', fit(first.training), second.test);
report('REALSumm', shipped, (await read(loadPrepared('realsumm'))).test);
