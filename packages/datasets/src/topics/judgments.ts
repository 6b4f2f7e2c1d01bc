import { quote } from '../files/errors.js';
import type { ReadOptions } from '../options.js';
import { yesOrNo } from '../tables/numbers.js';
import { isFields } from './fields.js';
import { addTo } from './groups.js';

/** The part of a name that tells raters apart, as in `annotator_2` or `fluency_rater1`. */
const RATER = /[\s_.-]*(?:rater|annotator|worker|judge|coder)[\s_.-]*\d+[\s_.-]*/i;
const ID = /(^|_)id$/i;
/** A field that says who rated. */
export const RATER_FIELD: RegExp = /^(?:rater|annotator|worker|judge|coder)[\s_.-]*(?:id|name)?$/i;

/** Finds the judgments in the rows of one file, and gives each the same name in every row. */
export class JudgmentReader {
  readonly #names = new Map<string, string>();
  readonly #paths = new Map<string, string>();

  constructor(private readonly options: ReadOptions) {}

  /** The numbers and yes/no answers in these fields, at any depth. Raters' values are averaged. */
  read(fields: readonly [string, unknown][], place: string): Map<string, number> {
    const found = new Map<string, number[]>();
    const visit = (value: unknown, path: readonly string[]): void => {
      const number = numberIn(value, path[path.length - 1]);
      if (number !== undefined) {
        const pooled = path.map((name) => name.replace(RATER, '')).filter(Boolean);
        addTo(found, pooled.join('\0') || 'rating', number);
        if (path.length === 1 && RATER.test(path[0])) addTo(found, path[0], number);
      } else if (Array.isArray(value)) {
        for (const item of value) visit(item, path);
      } else if (isFields(value)) {
        for (const [name, inner] of Object.entries(value)) {
          if (!RATER_FIELD.test(name) && !ID.test(name)) visit(inner, [...path, name]);
        }
      }
    };
    // Plain fields go first, so that they keep their names.
    for (const [name, value] of fields) if (typeof value !== 'object') visit(value, [name]);
    for (const [name, value] of fields) if (typeof value === 'object') visit(value, [name]);
    return new Map(
      Array.from(found, ([path, values]) => [this.#nameOf(path, place), mean(values)]),
    );
  }

  /** `scores.fluency` is named `fluency`, unless an earlier field has that name. */
  #nameOf(key: string, place: string): string {
    const known = this.#names.get(key);
    if (known !== undefined) return known;
    const path = key.replaceAll('\0', '.');
    const short = key.slice(key.indexOf('\0') + 1).replaceAll('\0', '.');
    const owner = this.#paths.get(short);
    const name = owner === undefined ? short : this.#paths.has(path) ? `${path} (2)` : path;
    if (owner !== undefined) {
      this.options.onWarning?.(
        `${place}: The judgment ${quote(short)} is the field ${quote(owner)}; the other is called ${quote(name)}.`,
      );
    }
    this.#names.set(key, name);
    this.#paths.set(name, path);
    return name;
  }
}

/** Each judgment's mean over the raters who gave it. */
export function averageRaters(raters: readonly Iterable<[string, number]>[]): Map<string, number> {
  const values = new Map<string, number[]>();
  for (const rater of raters) for (const [name, value] of rater) addTo(values, name, value);
  return new Map(Array.from(values, ([name, list]) => [name, mean(list)]));
}

/** A number, a numeric string (unless the field is an id), or a yes/no answer as 1/0. */
function numberIn(value: unknown, name: string): number | undefined {
  if (typeof value === 'number') return value;
  const isQuoted = typeof value === 'string' && /^-?(0|[1-9]\d{0,8})(\.\d+)?$/.test(value);
  return isQuoted && !ID.test(name) ? Number(value) : yesOrNo(value);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
