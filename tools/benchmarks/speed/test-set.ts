import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepare } from '@theta/text/light';
import { temporaryFolder } from '../../checks/shell.js';
import { dataPath, loadTopics, root } from '../../testing/locations.js';
import { figure, type Row, wallTimes } from './harness.js';

/** The size of CNN/DailyMail's test set. */
const PAIRS = 11_490;

/** A test set's worth of pairs through the built `theta`, beside a Python script on the Rust peer. */
export function testSet(): Row[] {
  const cwd = temporaryFolder('speed');
  const sentences = ['duc2004', 'queries/duc2006', 'queries/duc2007-update']
    .flatMap((name) => loadTopics(dataPath(`data/${name}.jsonl`)))
    .flatMap((topic) => prepare(topic).sentences())
    .map(({ text }) => text);
  const distinct = [...new Set(sentences)];
  // Two sentences against three, of which one is shared. No text comes twice.
  const write = (file: string, from: number, to: number): void => {
    const lines = Array.from({ length: PAIRS }, (_, i) => distinct.slice(2 * i + from, 2 * i + to));
    if (lines[PAIRS - 1].length < to - from) throw new Error('There are too few sentences.');
    writeFileSync(join(cwd, file), lines.map((line) => `${line.join('<n>')}\n`).join(''));
  };
  write('references', 0, 2);
  write('candidates', 1, 4);
  const flags = `evaluate --candidates candidates --references references --sentence-separator <n>
    --metric rouge-1,rouge-2,rouge-lsum --stem --compat rouge-score --threads 1`;
  const script = join(root, 'tools/benchmarks/speed/contenders/evaluate.py');
  const [ours, theirs] = wallTimes(cwd, 7, [
    [process.execPath, join(root, 'apps/cli/bin/theta.js'), ...flags.split(/\s+/)],
    [process.env.THETA_PYTHON ?? 'python3', script, 'candidates', 'references'],
  ]);
  return [
    {
      work: `\`theta evaluate\` on ${PAIRS.toLocaleString('en')} distinct pairs, whole process`,
      ours: `${figure(ours)} ms`,
      peer: `a script on rouge-score-rs ${figure(theirs)} ms`,
      ratio: `${figure(theirs / ours)} ×`,
    },
  ];
}
