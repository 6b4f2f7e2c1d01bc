import { antonymGroups, relatedGroups } from '../generated/thesaurus.js';
import { englishKey, OPPOSITES } from './english.js';

/** English words' relatives and opposites, by key. */
export interface Thesaurus {
  /** Whether it is a common word, and so not a name or a term. */
  knows(key: string): boolean;
  /** Synonyms, words of the same family, and words one step more or less general. */
  relatives(key: string): readonly string[];
  opposites(key: string): readonly string[];
}

/** What other languages get. */
export const NO_THESAURUS: Thesaurus = {
  knows: () => true,
  relatives: () => [],
  opposites: () => [],
};

let english: Thesaurus | undefined;

/** The common words of WordNet 3.0, decoded on the first call. */
export function englishThesaurus(): Thesaurus {
  if (english) return english;
  const related = new Map<string, string[][]>();
  const opposed = new Map<string, string[][]>();
  const link = (links: Map<string, string[][]>, keys: string[], group: string[]): void => {
    for (const key of keys) if (!links.get(key)?.push(group)) links.set(key, [group]);
  };
  for (const line of relatedGroups.split(',')) {
    const group = line.split(' ');
    link(related, group, group);
  }
  const pairs = [
    ...antonymGroups.split(',').map((pair) => pair.split('/').map((side) => side.split(' '))),
    ...OPPOSITES.map((pair) => pair.map((side) => side.split(' ').map(englishKey))),
  ];
  for (const [one, other] of pairs) {
    link(opposed, one, other);
    link(opposed, other, one);
  }
  for (const side of pairs.slice(-OPPOSITES.length).flat()) link(related, side, side);
  english = {
    knows: (key) => related.has(key),
    relatives: flattened(related),
    opposites: flattened(opposed),
  };
  return english;
}

/** Looks up the keys of all of a word's groups, and keeps the list. */
function flattened(groups: ReadonlyMap<string, string[][]>): (key: string) => readonly string[] {
  const lists = new Map<string, string[]>();
  return (key) => {
    const own = groups.get(key);
    if (own && !lists.has(key)) lists.set(key, [...new Set(own.flat())]);
    return lists.get(key) ?? [];
  };
}
