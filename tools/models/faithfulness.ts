// Refits the weights that faithfulness ships. Usage: npx tsx tools/models/faithfulness.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../testing/locations.js';
import { DOUBTS, fit, trainingExamples } from './faithfulness-training.js';

const { edits, ratings } = trainingExamples();
const weights = fit(edits, ratings);
writeFileSync(
  join(root, 'packages/metrics/src/generated/faithfulness-weights.ts'),
  `// Made by tools/models/faithfulness.ts from SummEdits (Laban et al., 2023) and SummEval (Fabbri et al., 2021).
import type { Doubt } from '../faithfulness/checks/finding.js';

/** What each doubt costs. A sentence scores e to the minus their sum. */
export const weights: Readonly<Record<Doubt, number>> = {
${DOUBTS.map((doubt, k) => `  ${doubt}: ${Number(weights[k].toFixed(3))},`).join('\n')}
};
`,
);
