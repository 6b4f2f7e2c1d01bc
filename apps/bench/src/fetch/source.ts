import type { Topic } from '@theta/core';

/** Downloads a file, given its path under the data set's base URL. */
export type Download = (path: string) => Promise<Buffer>;

/** A public data set. */
export interface Source {
  /** The base URL at which the authors publish its files. */
  readonly base: string;
  /** The credit line. Every topic carries it as its `provenance`. */
  readonly credit: string;
  /** A note about the converted data, printed for the user. */
  readonly note: string;
  convert(download: Download): Promise<Topic[]>;
}
