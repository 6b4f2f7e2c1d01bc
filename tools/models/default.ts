// Trains the default θ on all the data and writes it into @theta/scoring, the same bytes each time.
//   npx tsx tools/models/default.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../testing/locations.js';
import { trainDefault, trainingTopics } from './default-training.js';

const json = JSON.stringify(trainDefault(trainingTopics()));
writeFileSync(
  join(root, 'packages/scoring/src/expected-rouge/generated/model.ts'),
  `// Written by tools/models/default.ts.\nexport const DEFAULT_MODEL: string =\n  '${json}';\n`,
);
console.log(`Wrote the default model: ${json.length} bytes, ${gzipSync(json).length} gzipped.`);
