import { quote } from '../files/errors.js';
import type { ReadOptions } from '../options.js';

/** Warns of names that differ only in case, spacing or Unicode form, and may be meant as one. */
export function warnOfNearNames(
  kind: 'topic' | 'system',
  names: Iterable<string>,
  place: string,
  { onWarning }: ReadOptions,
): void {
  const first = new Map<string, string>();
  const pairs: [string, string][] = [];
  for (const name of new Set(names)) {
    const key = name.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
    const other = first.get(key);
    if (other === undefined) first.set(key, name);
    else pairs.push([other, name]);
  }
  if (pairs.length === 0) return;
  const [a, b] = pairs[0];
  const how = a.normalize() === b.normalize() ? 'Unicode form' : 'case or spacing';
  const more = pairs.length > 1 ? ` So do ${pairs.length - 1} more.` : '';
  onWarning?.(
    `${place}: ${quote(a)} and ${quote(b)} differ only in ${how}, and count as two ${kind}s.${more} If they are one ${kind}, spell them alike.`,
  );
}
