// Rebuilds faithfulness's table of related and opposite words from WordNet 3.0 (Debian's wordnet-base).
// Usage: npx tsx tools/models/thesaurus.ts [WORDNET_FOLDER]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishKey } from '../../packages/metrics/src/faithfulness/english.js';
import { root } from '../testing/locations.js';

const folder = process.argv[2] ?? '/usr/share/wordnet';
const PARTS = { n: 'noun', v: 'verb', a: 'adj', r: 'adv' };
/** Only a word's commonest senses count, or nearly all words would be related. */
const SENSES = 2;

interface Synset {
  readonly words: readonly string[];
  /** `from` and `to` count the words from 1, and are 0 where whole synsets are linked. */
  readonly links: readonly { symbol: string; target: string; from: number; to: number }[];
}

function rowsOf(file: string): string[][] {
  const lines = readFileSync(join(folder, file), 'utf8').split('\n');
  return lines
    .filter((line) => /^\S/.test(line))
    .map((line) => line.split(' | ')[0].trim().split(' '));
}

const synsets = new Map<string, Synset>();
const usualSenses = new Set<string>();
/** The words that occur in WordNet's tagged corpus. */
const common = new Set(rowsOf('cntlist.rev').map(([sense]) => sense.split('%')[0]));
for (const [letter, part] of Object.entries(PARTS)) {
  for (const row of rowsOf(`index.${part}`)) {
    for (const offset of row.slice(-Number(row[2])).slice(0, SENSES))
      usualSenses.add(`${row[0]} ${letter}${offset}`);
  }
  for (const row of rowsOf(`data.${part}`)) {
    const count = Number.parseInt(row[3], 16);
    const words = Array.from({ length: count }, (_, i) => row[4 + 2 * i].replace(/\(.*/, ''));
    const links = Array.from({ length: Number(row[4 + 2 * count]) }, (_, i) => {
      const [symbol, offset, kind, ends] = row.slice(5 + 2 * count + 4 * i);
      const [from, to] = [ends.slice(0, 2), ends.slice(2)].map((hex) => Number.parseInt(hex, 16));
      return { symbol, target: kind.replace('s', 'a') + offset, from, to };
    });
    synsets.set(letter + row[0], { words, links });
  }
}

const isUsual = (word: string, id: string): boolean =>
  usualSenses.has(`${word.toLowerCase()} ${id}`);
const keysOf = (id: string): string[] =>
  (synsets.get(id)?.words ?? [])
    .filter((word) => /^[a-z]{2,}$/.test(word) && common.has(word) && isUsual(word, id))
    .map(englishKey);
const linked = (id: string, symbols: string): string[] =>
  (synsets.get(id)?.links ?? [])
    .filter(({ symbol }) => symbols.split(' ').includes(symbol))
    .map(({ target }) => target);
const written = (keys: readonly string[]): string => [...new Set(keys)].sort().join(' ');

const groups = new Set<string>();
const opposites = new Set<string>();
for (const [id, { words, links }] of synsets) {
  const own = keysOf(id);
  // An adjective's near synonyms hang on a head; nouns and verbs have a more general word.
  const near =
    id[0] === 'a' ? (linked(id, '!').length > 0 ? [] : linked(id, '&')) : linked(id, '@');
  if (own.length > 0) groups.add(written([...own, ...near.flatMap(keysOf).slice(0, 3)]));
  for (const { symbol, target, from, to } of links) {
    const pair = [words[from - 1] ?? '', synsets.get(target)?.words[to - 1] ?? ''];
    const [a, b] = pair.map((word) => englishKey(word.toLowerCase()));
    if (!pair.every((word) => /^[A-Za-z]{2,}$/.test(word)) || !isUsual(pair[0], id)) continue;
    const isCommon = pair.some((word) => common.has(word.toLowerCase()));
    // Forms of one family, such as "die" and "death", or "French" and "France".
    const isFamily =
      symbol === '\\' ? isCommon : symbol === '+' && pair.every((word) => common.has(word));
    if (isFamily && a !== b) groups.add(written([a, b]));
    if (symbol !== '!' || !isCommon) continue;
    const side = (key: string, of: string): string =>
      written([key, ...[of, ...linked(of, '&')].flatMap(keysOf)]);
    opposites.add([side(a, id), side(b, target)].sort().join('/'));
  }
}

// A group that lies within another says nothing more.
const holders = new Map<string, string[][]>();
const kept = [...groups]
  .map((group) => group.split(' '))
  .sort((a, b) => b.length - a.length)
  .filter((group) => {
    if (holders.get(group[0])?.some((other) => group.every((key) => other.includes(key))))
      return false;
    for (const key of group) holders.set(key, [...(holders.get(key) ?? []), group]);
    return true;
  });

writeFileSync(
  join(root, 'packages/metrics/src/generated/thesaurus.ts'),
  `// Made by tools/models/thesaurus.ts from WordNet 3.0, Copyright 2006 by Princeton University. See NOTICE.
export const relatedGroups: string =
  '${kept.map(written).sort().join()}';
export const antonymGroups: string =
  '${[...opposites].sort().join()}';
`,
);
