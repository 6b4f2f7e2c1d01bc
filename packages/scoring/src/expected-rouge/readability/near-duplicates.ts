import type { Steps, Terms } from '@theta/text/light';

/** Two sentences are near-duplicates when this share of one's content words is in the other. */
const OVERLAP = 0.65;
/** Caps that keep the work linear: sentences looked at for each word, and pairs for each sentence. */
const [LOOKS, PAIRS] = [48, 12];

/** The pairs among `items` that say much the same, the shorter sentence first. */
export function* nearDuplicates(
  { sentences, sentenceCounts, size }: Terms,
  items: readonly number[],
): Steps<[number, number][]> {
  const holders: number[][] = Array.from({ length: size }, () => []);
  const distinct: number[][] = [];
  const marks = new Int32Array(size).fill(-1);
  for (const item of items) {
    distinct[item] = [];
    for (const id of sentences[item]) {
      if (marks[id] === item) continue;
      marks[id] = item;
      distinct[item].push(id);
      if (holders[id].length < LOOKS) holders[id].push(item);
    }
  }

  const pairs: [number, number][] = [];
  const compared = new Int32Array(sentences.length).fill(-1);
  marks.fill(-1);
  for (const item of items) {
    if (item % 64 === 63) yield;
    const own = distinct[item].sort((a, b) => sentenceCounts[a] - sentenceCounts[b]);
    // One or two words in common say too little.
    const needed = Math.max(3, Math.ceil(OVERLAP * own.length));
    for (const id of own) marks[id] = item;
    const most = pairs.length + PAIRS;
    // A sentence that holds enough of these words holds one of the rarest few.
    for (let rare = 0; rare <= own.length - needed; rare++) {
      for (const other of holders[own[rare]]) {
        const longer = distinct[other].length - own.length || item - other;
        if (longer <= 0 || compared[other] === item || pairs.length === most) continue;
        compared[other] = item;
        let shared = 0;
        for (const id of distinct[other]) if (marks[id] === item) shared++;
        if (shared >= needed) pairs.push([item, other]);
      }
    }
  }
  return pairs;
}
