import { checkChoice } from './options.js';

/** A registry of named entries of one kind, each with a description for `theta list`. */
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

/** Looks up `name`. An unknown name throws an error that suggests the closest match. */
export function pick<Value>(catalogue: Catalogue<Value>, kind: string, name: string): Value {
  return catalogue[checkChoice(kind, name, Object.keys(catalogue))].value;
}
