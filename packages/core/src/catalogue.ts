import { checkChoice } from './options.js';

/** The things of one kind by name, each with a line for `theta list`. */
export type Catalogue<Value> = Readonly<
  Record<
    string,
    {
      readonly about: string;
      readonly value: Value;
      /** The names of the options that it reads. */
      readonly options?: readonly string[];
    }
  >
>;

/** The value under `name`; an unknown name is an error that offers the nearest. */
export function pick<Value>(catalogue: Catalogue<Value>, kind: string, name: string): Value {
  return catalogue[checkChoice(kind, name, Object.keys(catalogue))].value;
}
