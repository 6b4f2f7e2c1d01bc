// Made by tools/models/faithfulness.ts from SummEdits (Laban et al., 2023) and SummEval (Fabbri et al., 2021).
import type { Doubt } from '../faithfulness/checks/finding.js';

/** What each doubt costs. A sentence scores e to the minus their sum. */
export const weights: Readonly<Record<Doubt, number>> = {
  absentNumber: 1.208,
  replacedNumber: 0.681,
  distantNumber: 0.192,
  absentName: 1.373,
  replacedName: 0.657,
  addedNegation: 0.9,
  unmatchedNegation: 0.754,
  droppedNegation: 0.75,
  opposite: 1.14,
  qualifier: 0.328,
  absentWords: 0.909,
  absentTerm: 0.408,
  noEvidence: 2.567,
  swappedRoles: 1.178,
  novelBigrams: 0.41,
  newPairs: 0.122,
  unlinkedPairs: 0.478,
  brokenCopy: 0.75,
  splice: 0.065,
};
