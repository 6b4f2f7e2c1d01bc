import { quote } from '../files/errors.js';

/** A JSON object, or a table's row. */
export type Fields = Record<string, unknown>;

/** Whether a value is a JSON object. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Describes a value for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return isFields(value) ? 'an object' : String(value);
}

/** The value at a path such as `output.choices.0.text`. A name picks from each item of a list. */
export function valueAt(value: unknown, path: readonly string[]): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  if (Array.isArray(value) && !/^\d+$/.test(key)) {
    const found = value.map((item) => valueAt(item, path)).filter((item) => item !== undefined);
    return found.length > 0 ? found : undefined;
  }
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
  return valueAt((value as Fields)[key], rest);
}

/** The paths of a record's nested fields, down to `depth`, for use in messages. */
export function pathsOf(record: Fields, depth = 3): string[] {
  return Object.entries(record).flatMap(([name, value]) => {
    const inner = Array.isArray(value) ? value[0] : value;
    const below = depth > 1 && isFields(inner) ? pathsOf(inner, depth - 1).slice(0, 20) : [];
    return [name, ...below.map((path) => `${name}.${path}`)];
  });
}
