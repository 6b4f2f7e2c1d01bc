import { documentLimits } from '@theta/readers';

export { tooDeep, tooLarge, tooMany } from '@theta/readers';

/**
 * The readers' limits. A streamed file as a whole may be of any size: the limits of a document
 * apply to each of its lines or topics.
 */
export const limits = {
  ...documentLimits,
  /** How many times its own size a gzip stream may grow, once it is past `freeBytes`. */
  expansion: 200,
  freeBytes: 16 * 2 ** 20,
  columns: 16_384,
  /** Lines of one row of a table, past which its quote counts as unmatched. */
  rowLines: 1_000_000,
} as const;
