// Trains the `answer` θ on all the data and writes it into @theta/scoring, the same bytes each time.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../testing/locations.js';
import { trainAnswer, trainingRows } from './answer-training.js';

const rows = trainingRows();
const json = JSON.stringify(trainAnswer(rows));
writeFileSync(
  join(root, 'packages/scoring/src/generated/answer-model.ts'),
  `// Written by tools/models/answer.ts.\nexport const ANSWER_MODEL: string =\n  '${json}';\n`,
);
console.log(`Wrote the answer model: ${json.length} bytes, from ${rows.length} sentences.`);
