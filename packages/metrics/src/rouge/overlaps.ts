// Each kind of ROUGE is a way to count what a candidate shares with a reference.
import { type GramCounts, UNKNOWN } from '../grams.js';
import { checkLimit } from '../limits.js';
import type { Text } from '../reading/text.js';
import { lcsLength, unionLcs } from './lcs.js';
import type { Overlap } from './overlap.js';
import { idRange, scratch } from './scratch.js';
import { unionWeightedLcs, weightedLcs } from './weighted-lcs.js';

/** By term id: the occurrences that are still unmatched. All zero between uses. */
const borrowCounts = /* @__PURE__ */ scratch();
const borrowLinks = /* @__PURE__ */ scratch();

/** ROUGE-N, -S and -SU: a gram is a hit as often as both texts hold it. */
export function gramOverlaps(references: GramCounts, candidate: Text): Overlap[] {
  const grams = references.find(candidate);
  return references.counts.map((counts, r) => {
    const left = counts.slice();
    let hits = 0;
    for (let i = 0; i < grams.length; i++) if (grams[i] !== UNKNOWN && left[grams[i]]-- > 0) hits++;
    return { hits, reference: references.totals[r], candidate: grams.length };
  });
}

/** ROUGE-1, more quickly than by `gramOverlaps`: its grams are the terms, which have their ids. */
export function unigramOverlap({ tokens: ours }: Text, { tokens: theirs }: Text): Overlap {
  const available = borrowCounts(idRange(ours, theirs));
  let hits = 0;
  for (let i = 0; i < ours.length; i++) available[ours[i]]++;
  for (let j = 0; j < theirs.length; j++) {
    const hit = Number(available[theirs[j]] > 0);
    available[theirs[j]] -= hit;
    hits += hit;
  }
  for (let i = 0; i < ours.length; i++) available[ours[i]] = 0;
  return { hits, reference: ours.length, candidate: theirs.length };
}

/** ROUGE-2, more quickly than by `gramOverlaps`: a hit unlinks its bigram from a hash chain. */
export function bigramOverlap(reference: Text, candidate: Text): Overlap {
  const [ours, theirs] = [reference.tokens, candidate.tokens];
  checkLimit('grams', 2 * (Math.max(ours.length, theirs.length) - 1));
  const shift = Math.clz32(ours.length | 1) - 1;
  const buckets = 2 ** (32 - shift);
  // Each bucket's first link, then each place's next one. A link is a cell of this array, or 0.
  const links = borrowLinks(buckets + ours.length).fill(0, 0, buckets);
  const overlap = { hits: 0, reference: 0, candidate: 0 };
  let start = 0;
  for (const end of reference.ends) {
    for (let i = start; i + 1 < end; i++, overlap.reference++) {
      const bucket = hashPair(ours[i], ours[i + 1]) >>> shift;
      links[buckets + i] = links[bucket];
      links[bucket] = buckets + i;
    }
    start = end;
  }
  start = 0;
  for (const end of candidate.ends) {
    for (let j = start; j + 1 < end; j++, overlap.candidate++) {
      let from = hashPair(theirs[j], theirs[j + 1]) >>> shift;
      for (let link = links[from]; link !== 0; from = link, link = links[link]) {
        if (ours[link - buckets] !== theirs[j] || ours[link - buckets + 1] !== theirs[j + 1])
          continue;
        links[from] = links[link];
        overlap.hits++;
        break;
      }
    }
    start = end;
  }
  return overlap;
}

function hashPair(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
}

/** ROUGE-L: the longest common subsequence of the whole texts. */
export function lcsOverlap(reference: Text, candidate: Text): Overlap {
  const hits = lcsLength(reference.tokens, candidate.tokens);
  return { hits, reference: reference.tokens.length, candidate: candidate.tokens.length };
}

/** ROUGE-Lsum: the union of each reference sentence's LCS with the candidate's sentences. */
export function summaryLcsOverlap(reference: Text, candidate: Text): Overlap {
  const sentences = reference.sentences();
  return {
    hits: clip(unionLcs(sentences, candidate.sentences()), reference, candidate),
    reference: sentences.tokens.length,
    candidate: candidate.tokens.length,
  };
}

/** ROUGE-W as Lin (2004) defines it, on the whole texts. */
export function weightedOverlap(reference: Text, candidate: Text, weight: number): Overlap {
  const [ours, theirs] = [reference, candidate].map(({ tokens }) => tokens.length ** weight);
  // Clamped, since summing a run's increments can overshoot by a rounding error.
  const hits = Math.min(weightedLcs(reference.tokens, candidate.tokens, weight), ours, theirs);
  return { hits, reference: ours, candidate: theirs };
}

/** ROUGE-W as ROUGE-1.5.5 computes it: by sentence, with the reference's length weighted twice. */
export function perlWeightedOverlap(reference: Text, candidate: Text, weight: number): Overlap {
  const sentences = reference.sentences();
  const marks = unionWeightedLcs(sentences, candidate.sentences(), weight);
  const counted = marks.slice();
  clip(counted, reference, candidate);
  let hits = 0;
  let length = 0;
  let start = 0;
  for (const end of sentences.ends) {
    for (let i = start, run = 0; i < end; i++) {
      if (!counted[i]) continue;
      run++;
      if (i + 1 < end && marks[i + 1]) continue;
      hits += run ** weight;
      run = 0;
    }
    length += (end - start) ** weight;
    start = end;
  }
  const merit = hits / (length || 1);
  return { hits, reference: length ** weight, candidate: candidate.tokens.length ** weight, merit };
}

/**
 * Clips the marks on the reference's tokens to each term's count in both texts, and counts the
 * rest.
 */
function clip(marks: number[], reference: Text, candidate: Text): number {
  const { tokens } = reference.sentences();
  const hits = clipTo(candidate.tokens, marks, tokens);
  // The reference's own counts can run out only where its sentences were cut differently.
  return tokens === reference.tokens ? hits : clipTo(reference.tokens, marks, tokens);
}

function clipTo(terms: readonly number[], marks: number[], tokens: readonly number[]): number {
  const available = borrowCounts(idRange(tokens, terms));
  let hits = 0;
  for (let i = 0; i < terms.length; i++) available[terms[i]]++;
  for (let i = 0; i < marks.length; i++) {
    const hit = marks[i] & Number(available[tokens[i]] > 0);
    available[tokens[i]] -= hit;
    marks[i] = hit;
    hits += hit;
  }
  for (let i = 0; i < terms.length; i++) available[terms[i]] = 0;
  return hits;
}
