// Made by tools/models/faithfulness.ts from SummEdits (Laban et al., 2023) and SummEval (Fabbri et al., 2021).
import type { Doubt } from '../faithfulness/checks/finding.js';

/** What each doubt costs. A sentence scores e to the minus their sum. */
export const weights: Readonly<Record<Doubt, number>> = {
  absentNumber: 0.932,
  absentName: 1.237,
  absentWords: 0.696,
  noEvidence: 2.563,
  opposite: 1.069,
  qualifier: 0.256,
  replacedNumber: 0.861,
  replacedName: 0.522,
  distantNumber: 0.211,
  distantName: 0.05,
  addedNegation: 1.287,
  unmatchedNegation: 0.765,
  droppedNegation: 0.713,
  swappedRoles: 1.072,
  splice: 0.1,
  skip: 0.05,
  reworded: 0.261,
  brokenCopy: 0.451,
};
