import { compareMetrics } from './agreement.js';
import { answersKept } from './compression.js';
import { correlation, pooledAgreement } from './correlation.js';
import { approximationCheck, examples, rangeOfExtracts } from './extracts.js';
import { quantities } from './importance.js';
import { scoreSummaries, scoreTexts } from './scoring.js';
import { search } from './search.js';
import { predictHeldOut, surface, trainFolds, trainMethod, weighFeatures } from './training.js';

/** All that a worker can be asked to do. Each is a function from JSON to JSON. */
export const taskKinds = {
  scoreSummaries,
  scoreTexts,
  search,
  answersKept,
  quantities,
  rangeOfExtracts,
  approximationCheck,
  examples,
  trainFolds,
  trainMethod,
  predictHeldOut,
  weighFeatures,
  surface,
  correlation,
  pooledAgreement,
  compareMetrics,
};
