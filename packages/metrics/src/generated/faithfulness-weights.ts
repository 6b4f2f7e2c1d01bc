// Made by tools/models/faithfulness.ts from SummEdits (Laban et al., 2023) and SummEval (Fabbri et al., 2021).
import type { Doubt } from '../faithfulness/checks/finding.js';

/** What each doubt costs. A sentence scores e to the minus their sum. */
export const weights: Readonly<Record<Doubt, number>> = {
  absentNumber: 1.194,
  absentName: 1.311,
  absentTerm: 0,
  absentWord: 0,
  absentPhrase: 0,
  absentShare: 0.623,
  relatedWord: 0,
  distantWord: 0,
  replacedWord: 0,
  opposite: 0.793,
  qualifier: 0.28,
  replacedNumber: 0.65,
  replacedName: 0.071,
  distantNumber: 0.164,
  distantName: 0.049,
  addedNegation: 1.349,
  unmatchedNegation: 0.768,
  droppedNegation: 0,
  swappedRoles: 0.517,
  splice: 0.027,
  skip: 0,
  reworded: 0.249,
  brokenCopy: 0.561,
};
