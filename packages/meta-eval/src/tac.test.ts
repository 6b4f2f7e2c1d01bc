import { readFileSync } from 'node:fs';
import { dataPath, describeWith, loadTopics } from '@theta/testing';
import { beforeAll, expect, test } from 'vitest';
import {
  bootstrapInterval,
  compareSystems,
  correlate,
  fisherInterval,
  type LabelledMatrix,
  permutationTest,
  toMatrix,
  williamsTest,
} from './index.js';

describeWith('data', 'TAC 2008 against SciPy, scikit-learn and nlpstats', () => {
  const system = { level: 'system', coefficient: 'pearson' } as const;
  const random = { ...system, resamples: 9999 };
  const read = (name: string) => readFileSync(dataPath('expected', name), 'utf8');
  const rouge = {};
  let expected: Record<string, Record<string, unknown>>;
  let people: LabelledMatrix;

  beforeAll(() => {
    expected = JSON.parse(read('meta.tac2008.json'));
    people = toMatrix(
      loadTopics(dataPath('data/tac2008.jsonl')).flatMap(({ id, summaries }) =>
        summaries
          .filter(({ human }) => !human)
          .map(({ system, judgments }) => ({ topic: id, system, value: judgments.pyramid })),
      ),
    );
    const rows = read('rouge155.tac2008.stem-100words.tsv')
      .split('\n')
      .map((row) => row.split('\t'));
    for (const name of ['rouge-1', 'rouge-2']) {
      const records = rows
        .filter(([, , metric]) => metric === name)
        .map(([topic, system, , recall]) => ({ topic, system, value: Number(recall) }));
      rouge[name] = toMatrix(records, people).matrix;
    }
  });

  test('every coefficient at every level', () => {
    expect.assertions(21);
    expect([people.systems.length, people.topics.length]).toEqual([
      expected.systems,
      expected.topics,
    ]);
    for (const [metric, levels] of Object.entries(expected.correlations)) {
      for (const [level, values] of Object.entries(levels)) {
        for (const [coefficient, value] of Object.entries(values)) {
          const found = correlate(rouge[metric], people.matrix, { level, coefficient });
          expect(found.value).toBeCloseTo(value, 5);
        }
      }
    }
  });

  test('one metric against another', () => {
    const [williams, permutation] = Object.values(
      expected['system-level pearson, rouge-2 against rouge-1'],
    );
    const matrices = [rouge['rouge-2'], rouge['rouge-1'], people.matrix] as const;
    expect(williamsTest(...matrices, system).p).toBeCloseTo(williams, 7);
    // Two estimates from 9,999 draws differ by 0.0022, give or take.
    expect(permutationTest(...matrices, random).p).toBeCloseTo(permutation, 2);
  });

  test('intervals', () => {
    const [fisher, bootstrap] = Object.values(
      expected['system-level pearson of rouge-2, 95% interval'],
    );
    const near = ([low, high], digits) => ({
      low: expect.closeTo(low, digits),
      high: expect.closeTo(high, digits),
    });
    expect(fisherInterval(rouge['rouge-2'], people.matrix, system)).toMatchObject(near(fisher, 5));
    expect(bootstrapInterval(rouge['rouge-2'], people.matrix, random)).toMatchObject(
      near(bootstrap, 2),
    );
  });

  test('one system against another', () => {
    const [t] = Object.values(expected['rouge-2 over topics, system 11 against system 13']);
    const [a, b] = ['11', '13'].map((name) => rouge['rouge-2'][people.systems.indexOf(name)]);
    const { p } = compareSystems(a, b);
    expect(p.t / t).toBeCloseTo(1, 5);
    // SciPy's value on the differences rounded to nine decimals; unrounded, noise parts its ties.
    expect(p.wilcoxon / 9.821742925154689e-5).toBeCloseTo(1, 5);
  });
});
