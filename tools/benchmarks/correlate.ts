// The CPU time of the built `compareScorers` on 12,000 rows and two scorers. With THETA_RELEASED, a
// built checkout of an earlier release is measured too.
// Usage: npx tsx tools/benchmarks/correlate.ts [RESAMPLES]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Random } from '@theta/core';
import { root } from '../testing/locations.js';
import { cpuSeconds } from './judged.js';

const resamples = Number(process.argv[2] ?? 1000);
const checkouts = [root, process.env.THETA_RELEASED ?? []].flat();
const libraries: typeof import('@theta/meta-eval')[] = await Promise.all(
  checkouts.map(
    (checkout) => import(pathToFileURL(join(checkout, 'packages/meta-eval/dist/index.js')).href),
  ),
);
const random = new Random();

console.log('| Systems × topics | This checkout | The release |\n| --- | --- | --- |');
for (const systems of [4, 12]) {
  const topics = 12_000 / systems;
  const people = Array.from({ length: systems }, () =>
    Array.from({ length: topics }, () => random.int(5)),
  );
  const [a, b] = [1, 2].map(() => people.map((row) => row.map((mark) => mark + 5 * random.next())));
  const seconds = libraries.map(({ compareScorers }) =>
    cpuSeconds(() => compareScorers({ a, b }, people, { level: 'summary', resamples })),
  );
  console.log(
    `| ${systems} × ${topics} | ${seconds.map((value) => `${value.toFixed(1)} s`).join(' | ')} |`,
  );
}
