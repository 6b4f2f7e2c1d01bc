import type { ImportanceOptions } from './distribution.js';

/** θ_I with its parameters learned: α, β, and what makes up the reader's knowledge K. */
export interface ImportanceBody
  extends Required<
    Pick<ImportanceOptions, 'alpha' | 'beta' | 'smoothing' | 'focus' | 'knowledge'>
  > {
  readonly kind: 'importance';
}

/** A learned θ_I's parameters, as options for `importance` and `measureImportance`. */
export function importanceOptions(model: ImportanceBody): ImportanceOptions {
  const { alpha, beta, smoothing, focus, knowledge } = model;
  return { alpha, beta, smoothing, focus, knowledge };
}
