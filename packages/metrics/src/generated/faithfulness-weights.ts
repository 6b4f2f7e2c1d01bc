// Made by tools/models/faithfulness.ts from SummEdits (Laban et al., 2023) and SummEval (Fabbri et al., 2021).
import type { Doubt } from '../faithfulness/checks/finding.js';

/** What each doubt costs. A sentence scores e to the minus their sum. */
export const weights: Readonly<Record<Doubt, number>> = {
  absentNumber: 1.217,
  replacedNumber: 0.686,
  distantNumber: 0.192,
  absentName: 1.368,
  replacedName: 0.656,
  addedNegation: 0.9,
  unmatchedNegation: 0.777,
  droppedNegation: 0.75,
  opposite: 1.149,
  qualifier: 0.336,
  absentWords: 0.889,
  absentTerm: 0.358,
  noEvidence: 2.499,
  swappedRoles: 1.182,
  novelBigrams: 0.411,
  newPairs: 0.124,
  unlinkedPairs: 0.502,
  brokenCopy: 0.75,
  splice: 0.064,
};
