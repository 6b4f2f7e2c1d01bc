import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { describeWith, launchChromium } from '@theta/testing';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { consumerFolder } from '../checks/consumer.js';
import { entriesOf, libraries } from '../checks/workspace.js';

const portable = libraries.filter(({ id }) => id !== 'datasets' && id !== 'neural');
const NODE_ONLY = ['@theta/evaluate/cache'];
/** The solvers' own code asks for Node's modules, but only once it has found itself in Node. */
const ENGINES = /node_modules\/(?:highs|glpk\.js)\//;

describeWith('chromium', 'the libraries in a browser', () => {
  test('all but datasets and neural bundle with Vite, need no Node shim, and do their main job', async () => {
    const loaders = portable
      .flatMap(entriesOf)
      .filter(({ name }) => !NODE_ONLY.includes(name))
      .map(({ name }) => `'${name}': () => import('${name}')`);
    const root = consumerFolder({
      'index.html': '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
      'jobs.mjs': readFileSync(new URL('../checks/jobs.mjs', import.meta.url), 'utf8'),
      'main.js': `import { jobs } from './jobs.mjs';
        const loaders = { ${loaders} };
        globalThis.run = (id) => jobs[id]((name) => loaders[name]()).then(() => 'done', String);`,
    });
    const builtins: string[] = [];
    const resolveId = (name: string, importer: string) => {
      if (isBuiltin(name) && !ENGINES.test(importer)) builtins.push(`${name} in ${importer}`);
    };
    await build({ root, logLevel: 'error', plugins: [{ name: 'spy', enforce: 'pre', resolveId }] });
    expect(builtins).toEqual([]);

    const server = await preview({ root, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    for (const { id } of portable)
      expect.soft(await page.evaluate(`run('${id}')`), id).toBe('done');
  });
});
