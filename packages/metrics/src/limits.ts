import { LimitError } from '@theta/core';

/** The size limits of one comparison. */
export const limits = {
  /** The candidate's tokens times a reference's, for ROUGE-L and ROUGE-Lsum. */
  lcsCells: 1_000_000_000,
  /** The same for ROUGE-W, which cannot fill its table 32 cells at a time. */
  weightedLcsCells: 100_000_000,
  /** The candidate's tokens times all the references', for ROUGE-WE. */
  vectorCells: 100_000_000,
  /** The pairs of equal words in a summary and its sources, for the extractive fragments. */
  fragmentCells: 1_000_000_000,
  /** A summary's words times its sources', for faithfulness. */
  alignmentCells: 300_000_000,
  /** The content units of PEAK's pyramid, each of which is compared with each proposition. */
  units: 2000,
  /** A text's tokens times the n of its n-grams, or times the reach of its skip-bigrams. */
  grams: 20_000_000,
} as const;

const WHAT = {
  lcsCells: "ROUGE-L's limit on the product of the two texts' tokens",
  weightedLcsCells: "ROUGE-W's limit on the product of the two texts' tokens",
  vectorCells: "ROUGE-WE's limit on the product of the texts' tokens",
  fragmentCells: "the fragments' limit on pairs of equal words",
  alignmentCells: "faithfulness's limit on the product of the summary's and the sources' words",
  units: "PEAK's limit on content units",
  grams: "the limit on the tokens in one text's n-grams",
};

/** Refuses work that is past a limit, before it starts. */
export function checkLimit(limit: keyof typeof limits, size: number): void {
  if (size <= limits[limit]) return;
  const [got, most] = [size, limits[limit]].map((number) => number.toLocaleString('en'));
  throw new LimitError(`The texts are too long: ${got} is past ${WHAT[limit]}, ${most}.`, {
    cure: 'Set a word limit, score them in parts, or choose another metric.',
  });
}
