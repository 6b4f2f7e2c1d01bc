import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { correlateTable, identicalSystems, scoreDataset } from '@theta/evaluate';
import { bench, examplePath, loadTopics, readResults, scratch, theta } from '@theta/testing';
import { expect, test } from 'vitest';

// The example without its documents, with a system that copies another, and with two summaries
// whose equal scores are summed in different orders.
const topics = loadTopics(examplePath)
  .slice(0, 3)
  .map(({ id, references, summaries }) => {
    const systems = summaries.filter(({ human }) => !human).map(({ units, ...summary }) => summary);
    const reversed = systems[1].text.split(/\s+/).reverse().join(' ');
    const more = [
      { ...systems[0], system: 'copy' },
      { ...systems[2], system: 'reversed', text: reversed },
    ];
    return { id, references, summaries: [...systems, ...more] };
  });
const plugin = `export const remote = { name: 'remote', needs: ['references'],
  measureBatch: async (requests) => requests.map(({ text }) => ({ score: new Set(text).size })) };`;
const NAMES = ['js-eval-1', 'remote'];

test('the library, theta and theta-bench give the same τ', async () => {
  const lines = topics.map((topic) => JSON.stringify(topic)).join('\n');
  const folder = scratch({ 'set.jsonl': lines, 'remote.mjs': plugin });
  const [data, module, out] = ['set.jsonl', 'remote.mjs', 'run'].map((name) => join(folder, name));
  const files = ['--dataset', data, '--plugin', module];

  const { remote } = await import(pathToFileURL(module).href);
  const table = await scoreDataset(topics, ['judgment:pyramid', NAMES[0], remote], {
    stem: true,
    removeStopwords: true,
    without: identicalSystems(topics).flatMap((group) => group.slice(1)),
  });
  const quick = { interval: 'none', test: 'none' };
  const [{ rows }] = correlateTable(table, { judgments: ['judgment:pyramid'], ...quick });
  const expected = rows.map(({ kendall }) => expect.closeTo(kendall.value, 12));

  const flags = `--scorer ${NAMES} --judgment pyramid --stem --remove-stopwords --interval none --test none --format json`;
  const { stdout, stderr } = theta(['correlate', ...files, ...flags.split(' ')]);
  expect(JSON.parse(stdout).map(({ kendall }) => kendall)).toEqual(expected);
  expect(stderr).toContain('"copy" have the same summaries');

  await bench(['run', 'correlation', ...files, '--out', out, '--threads', '1']);
  const [{ exhibits }] = readResults(out).sections;
  const found = exhibits.find(({ id }) => id === 'pyramid').rows;
  const tauOf = (name) => found.find(([label]) => label.split(' ')[0] === name)[2].value;
  expect(NAMES.map(tauOf)).toEqual(expected);
});
