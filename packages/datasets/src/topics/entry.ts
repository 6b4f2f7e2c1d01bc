import { InputError } from '@theta/core';

/** One record of a data set in any format, before it is made a topic. */
export interface Entry {
  /** `file:line`, or a folder. */
  readonly place: string;
  /** Returns its fields, or throws what is wrong with it, which spoils no other entry. */
  readonly read: () => unknown;
}

/** An entry whose fields take asynchronous work, which is done now. */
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
