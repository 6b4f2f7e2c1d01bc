// How S3 is trained, for the script that ships it and for the benchmark that tests it.
import type { PreparedTopic, Scorer, Topic } from '@theta/core';
import { type Examples, fitModel, type Regressor, ridge, svr } from '@theta/learn';
import type { Model } from '@theta/scoring';
import { prepare } from '@theta/text/light';
import type { Target } from '../../packages/s3/src/scale.js';
import { type Recipe, recipes } from '../../packages/s3/src/scorer.js';
import { dataPath, loadTopics } from '../testing/locations.js';

const regressors: Record<Recipe, Regressor> = {
  default: (examples) => ridge(examples, { penalty: 0.3 }),
  // A narrow kernel would give the mean score to any summary better than those in training. A wide
  // tube and a sample keep the support vectors, which are shipped, few.
  published: (examples) => svr(examples, { gamma: 0.002, epsilon: 0.5, maxExamples: 2000 }),
};

/** A year of TAC. Responsiveness ran to 10 in 2009, and is put on the 1 to 5 of 2008. */
export function loadTac(year: 2008 | 2009): PreparedTopic[] {
  const top = year === 2009 ? 10 : 5;
  const rescale = (topic: Topic): Topic['summaries'] =>
    topic.summaries?.map(({ judgments = {}, ...summary }) => {
      const responsiveness = 1 + (4 * (judgments.responsiveness - 1)) / (top - 1);
      return { ...summary, judgments: { ...judgments, responsiveness } };
    });
  const topics = loadTopics(dataPath(`data/tac${year}.jsonl`));
  return topics.map((topic) => prepare({ ...topic, summaries: rescale(topic) }));
}

/** A topic once for each of its references alone. */
export function withOneReference(topic: PreparedTopic): PreparedTopic[] {
  return topic.references.map((reference) => ({ ...topic, references: [reference] }));
}

/** Both of a recipe's models, from the topics' system summaries. */
export function trainS3(topics: readonly PreparedTopic[], recipe: Recipe): Record<Target, Model> {
  const features = recipes[recipe]();
  // The default sees each topic as often with all its references as with one.
  const tables = topics.flatMap((topic) => {
    const whole = tableOf(topic, features);
    if (recipe === 'published') return [whole];
    return withOneReference(topic).flatMap((single) => [whole, tableOf(single, features)]);
  });
  const fit = (target: Target, name: string): Model => {
    // Choppy prose reads badly, but holds no less content.
    const used = features.filter((it) => target !== 'pyramid' || it.name !== 'choppy-content');
    const examples = tables.map(
      ({ topic, rows }): Examples => ({
        topic,
        features: rows.map(({ values }) => used.map((it) => values[features.indexOf(it)])),
        targets: rows.map(({ judgments }) => judgments[target]),
      }),
    );
    return fitModel(examples, { name, target, features: used, regressor: regressors[recipe] });
  };
  return {
    pyramid: fit('pyramid', 's3'),
    responsiveness: fit('responsiveness', 's3-responsiveness'),
  };
}

interface Table {
  readonly topic: string;
  readonly rows: readonly { values: number[]; judgments: Readonly<Record<string, number>> }[];
}

function tableOf(topic: PreparedTopic, features: readonly Scorer[]): Table {
  const bound = features.map((feature) => feature.bind(topic));
  const rows = topic.summaries
    .filter(({ human }) => !human)
    .map(({ text, judgments = {} }) => ({ values: bound.map((it) => it.score(text)), judgments }));
  return { topic: topic.id, rows };
}

/** Five digits are all that matter, and they hide the last bits in which machines may differ. */
export function rounded(key: string, value: unknown): unknown {
  if (key === 'signature' && typeof value === 'string') return value.replace(/\|version:[^|]*/, '');
  return typeof value === 'number' ? Number(value.toPrecision(5)) : value;
}
