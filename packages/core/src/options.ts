import { OptionError } from './errors.js';

/** The values that a numeric option may take. `min` and `max` are allowed; `above` is not. */
export interface NumberRange {
  readonly min?: number;
  readonly above?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

/** Returns `value` if it is a finite number in range; else throws an error that names the range. */
export function checkNumber(name: string, value: unknown, range: NumberRange = {}): number {
  const { min = -Infinity, above = -Infinity, max = Infinity, integer = false } = range;
  if (typeof value === 'number' && (integer ? Number.isInteger(value) : Number.isFinite(value))) {
    if (value >= min && value > above && value <= max) return value;
  }
  const bounds = [
    min > -Infinity ? ` of at least ${min}` : '',
    above > -Infinity ? ` above ${above}` : '',
    max < Infinity ? ` up to ${max}` : '',
  ];
  const got = typeof value === 'string' ? `"${value}"` : String(value);
  throw new OptionError(
    `${name} must be a ${integer ? 'whole ' : ''}number${bounds.join('')}, not ${got}.`,
  );
}

/**
 * Returns `value` if it is one of `known`; else throws an error that suggests the closest match.
 */
export function checkChoice<Name extends string>(
  kind: string,
  value: string,
  known: readonly Name[],
): Name {
  if (known.includes(value as Name)) return value as Name;
  const near = nearest(String(value), known);
  const list = known.length > 0 ? `Choose from: ${known.join(', ')}.` : 'There is none.';
  throw new OptionError(`Unknown ${kind} "${value}".`, {
    cure: near === undefined ? list : `Did you mean "${near}"? ${list}`,
  });
}

/** Throws on an option that is set but not `known`, so that a misspelt one is not ignored. */
export function checkNames(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new OptionError('The options must be an object.', {
      cure: `Its keys may be: ${known.join(', ')}.`,
    });
  }
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) checkChoice('option', name, known);
  }
}

function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, 100).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, typed.length / 2) + 0.5;
  for (const candidate of known) {
    const distance = editDistance(typed, candidate.slice(0, 100).toLowerCase());
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}
