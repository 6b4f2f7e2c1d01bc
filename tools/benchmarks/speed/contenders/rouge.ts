// Times plain calls of `rouge` for ../rouge.ts. Arguments: data set, mode, passes.
import { type Compat, rouge } from '@theta/metrics';
import { readers } from '../../../../packages/metrics/src/reading/reader.js';
import { loadTopics } from '../../../testing/locations.js';

const [path, mode, passes] = process.argv.slice(2);
const metrics = ['rouge-1', 'rouge-2', 'rouge-lsum'];
const options = { metrics, stem: true, compat: mode === 'default' ? undefined : (mode as Compat) };
const pairs = loadTopics(path).flatMap(({ references = [], summaries = [] }) =>
  summaries.map(({ text }) => [text, references[0].text]),
);

let meanF = 0;
const rates = Array.from({ length: Number(passes) }, () => {
  readers.clear();
  let sum = 0;
  const began = process.cpuUsage();
  for (const [candidate, reference] of pairs) {
    const { scores } = rouge(candidate, reference, options);
    sum += scores['rouge-1'].f + scores['rouge-2'].f + scores['rouge-lsum'].f;
  }
  const { user, system } = process.cpuUsage(began);
  meanF = sum / pairs.length / metrics.length;
  return (1e6 * pairs.length) / (user + system);
});
console.log(JSON.stringify({ rates, meanF }));
