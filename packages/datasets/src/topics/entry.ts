import { InputError } from '@theta/core';

/** One record of a data set in any format, before it is made a topic. */
export interface Entry {
  /** `file:line`, or a folder. */
  readonly place: string;
  /** Returns the record's fields, or throws its error. Other entries are not affected. */
  readonly read: () => unknown;
}

/** Awaits an entry's fields. An `InputError` is deferred until `read` is called. */
export async function awaitEntry(place: string, fields: Promise<unknown>): Promise<Entry> {
  try {
    const value = await fields;
    return { place, read: () => value };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return badEntry(place, error);
  }
}

/** An entry that is known to be bad. */
export function badEntry(place: string, error: InputError): Entry {
  return {
    place,
    read: () => {
      throw error;
    },
  };
}
