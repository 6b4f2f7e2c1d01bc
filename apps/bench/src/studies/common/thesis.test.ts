import { dataPath, describeWith, examplePath, scratch } from '@theta/testing';
import { expect, onTestFinished, test } from 'vitest';
import { Scheduler } from '../../runners/scheduler.js';
import { Store } from '../../runners/store.js';
import { Environment } from '../../tasks/environment.js';
import { Executor } from '../../tasks/executor.js';
import { StudyContext } from './context.js';
import { printedTable } from './correlations.js';
import { readDatasets } from './dataset.js';
import { ScorerRegistry } from './scorers.js';
import { summaryScores } from './summary-scores.js';

/** The table of ROUGE-1 beside its printed figures, worked out on this thread. */
async function printedFor(path) {
  const [[dataset], environment] = [await readDatasets([path]), await Environment.load()];
  const [executor, store] = [new Executor(environment), await Store.open(scratch())];
  onTestFinished(() => store.close());
  const runner = { workers: 1, capacity: 1, run: (batch) => executor.run(batch) };
  const scheduler = new Scheduler(store, runner, environment.versions);
  const context = new StudyContext(
    dataset,
    { scheduler, registry: new ScorerRegistry(environment), sampleSize: 30 },
    0,
  );
  const [rouge] = await context.metrics(['rouge-1'], { asJudged: true });
  const scores = await summaryScores(context, rouge, dataset.topics);
  return printedTable(context, dataset.topics, [{ name: 'rouge-1', kind: 'metric', scores }]);
}

test("printed figures are not shown beside other data's", async () => {
  expect(await printedFor(examplePath)).toEqual([]);
});

describeWith('data', 'on TAC', () => {
  test.each([
    ['tac2008', 0.748, 0.488],
    ['tac2009', 0.806, 0.547],
  ])('%s gives back ROUGE-1 as the thesis printed it', async (name, r, tau) => {
    const [{ rows }] = await printedFor(dataPath(`data/${name}.jsonl`));
    const near = (value) => ({ value: expect.closeTo(value, 2) });
    expect(rows[0].slice(0, 5)).toMatchObject(['rouge-1', near(r), r, near(tau), tau]);
  });
});
