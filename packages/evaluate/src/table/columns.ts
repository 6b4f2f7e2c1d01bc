import type { Measurement } from '@theta/core';

/** A column of scores. */
export interface Column {
  /** The name as it was asked for. */
  readonly name: string;
  /** The settings and version behind its scores. */
  readonly signature: string;
  /** It is a divergence, or was named in `lowerIsBetter`. */
  readonly lowerIsBetter: boolean;
  /** Neither direction is better, as with a summary's length. */
  readonly descriptive?: boolean;
}

/** One summary's scores. A divergence is given as itself, not negated as a θ gives it. */
export interface Row {
  readonly topic: string;
  readonly system: string;
  /** One for each column, with gaps where there is no score. */
  readonly cells: readonly (Measurement | undefined)[];
}

/** Scores computed elsewhere, as `readScores` of `@theta/datasets` returns them. */
export interface OutsideScores {
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly topic: string;
    readonly system: string;
    readonly scores: ReadonlyMap<string, number>;
  }[];
}
