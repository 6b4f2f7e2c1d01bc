// Made by tools/models/faithfulness.ts from SummEdits (Laban et al., 2023) and SummEval (Fabbri et al., 2021).
import type { Doubt } from '../faithfulness/checks/finding.js';

/** What each doubt costs. A sentence scores e to the minus their sum. */
export const weights: Readonly<Record<Doubt, number>> = {
  absentNumber: 1.218,
  replacedNumber: 0.685,
  distantNumber: 0.195,
  absentName: 1.374,
  replacedName: 0.659,
  addedNegation: 0.9,
  unmatchedNegation: 0.778,
  droppedNegation: 0.75,
  opposite: 1.145,
  qualifier: 0.335,
  absentWords: 0.903,
  absentTerm: 0.408,
  noEvidence: 2.505,
  swappedRoles: 1.181,
  novelBigrams: 0.415,
  newPairs: 0.127,
  unlinkedPairs: 0.478,
  brokenCopy: 0.75,
  splice: 0.067,
};
