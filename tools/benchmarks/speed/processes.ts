import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../checks/shell.js';
import { dataPath, loadTopics, root } from '../../testing/locations.js';
import { figure, type Row, wallTimes } from './harness.js';

/** The built `theta` from start to exit, by the wall clock, in turns with a Node that does nothing. */
export function processes(): Row[] {
  const cwd = temporaryFolder('speed');
  const [{ documents = [], references = [] }] = loadTopics(dataPath('data/duc2004.jsonl'));
  writeFileSync(join(cwd, 'article'), documents[1].text);
  for (const i of [0, 1])
    writeFileSync(join(cwd, `summary-${i}`), references[i].text.replaceAll('\n', ' '));
  const bin = join(root, 'apps/cli/bin/theta.js');
  const commands = Object.entries({
    '`node -e 0`': ['-e', '0'],
    '`theta summarize` on one article': [bin, 'summarize', 'article'],
    '`theta evaluate` on one pair': [
      bin,
      'evaluate',
      '--candidates',
      'summary-0',
      '--references',
      'summary-1',
    ],
    '`theta --help`': [bin, '--help'],
  });
  const lines = commands.map(([, args]) => [process.execPath, ...args]);
  const [bare, ...ours] = wallTimes(cwd, 11, lines);
  return ours.map((milliseconds, i) => ({
    work: `${commands[i + 1][0]}, whole process`,
    ours: `${figure(milliseconds)} ms`,
    peer: `${commands[0][0]} ${figure(bare)} ms`,
    ratio: `${figure(milliseconds / bare)} × its time`,
  }));
}
