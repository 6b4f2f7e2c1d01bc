import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { consumerFolder } from './consumer.js';

/** What a browser loads before it can call each function, at most, in kB gzipped. */
const LIMITS = [
  { name: 'rouge', from: '@theta/metrics', most: 60 },
  { name: 'compress', from: '@theta/compress', most: 150 },
  { name: 'summarize', from: '@theta/summarize', most: 500 },
];

/** The main functions stay small in a Vite bundle. */
export async function checkSize(): Promise<string[]> {
  const faults: string[] = [];
  for (const { name, from, most } of LIMITS) {
    const size = await kilobytesOf(`import { ${name} } from '${from}'; globalThis.f = ${name};`);
    console.log(`${name} alone is ${size.toFixed(1)} kB gzipped.`);
    if (size >= most) faults.push(`${name} must stay under ${most} kB gzipped.`);
  }
  return faults;
}

/** Chunks that are loaded on demand do not count. */
async function kilobytesOf(main: string): Promise<number> {
  const root = consumerFolder({ 'main.js': main });
  const { output } = (await build({
    root,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input: join(root, 'main.js') } },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const loaded = new Set([output[0]]);
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
}
