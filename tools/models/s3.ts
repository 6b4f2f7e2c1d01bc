// Regenerates the models of @theta/s3 from $THETA_DATA/data/tac2008.jsonl and tac2009.jsonl:
//   npx tsx tools/models/s3.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../testing/locations.js';
import { loadTac, rounded, trainS3 } from './s3-training.js';

const topics = [...loadTac(2008), ...loadTac(2009)];
for (const recipe of ['default', 'published'] as const) {
  const json = JSON.stringify(trainS3(topics, recipe), rounded, recipe === 'default' ? 2 : 0);
  writeFileSync(join(root, `packages/s3/src/generated/${recipe}.json`), `${json}\n`);
}
