// Regenerates the character maps that @theta/readers ships, from the `cmaps` folder of pdfjs-dist:
//   npx tsx tools/models/cmaps.ts path/to/pdfjs-dist/cmaps
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../testing/locations.js';

const [folder] = process.argv.slice(2);
const maps = readdirSync(folder)
  .filter((name) => name.endsWith('.bcmap'))
  .sort()
  .map((name) => [name, readFileSync(join(folder, name), 'base64')]);
const json = JSON.stringify(Object.fromEntries(maps), null, 2);
writeFileSync(join(root, 'packages/readers/src/pdf/generated/cmaps.json'), `${json}\n`);
