import type { Topic } from '@theta/core';

/** Gives the content of a file at the makers' address. */
export type Download = (path: string) => Promise<Buffer>;

/** A public data set. */
export interface Source {
  /** The makers' address, under which its files lie. */
  readonly base: string;
  /** Whose it is. Every topic carries this as its `provenance`. */
  readonly credit: string;
  /** What users should know of the result. */
  readonly note: string;
  convert(download: Download): Promise<Topic[]>;
}
