import type { Sentence } from '@theta/core';
import { anyOf } from './phrases.js';

const opening = (phrases: string): RegExp => new RegExp(`^\\W*${anyOf(phrases)}(?![\\w-])`, 'i');

/** A personal pronoun that no name comes before, or a nameless speaker. */
const PERSON =
  /^\W*(?:[A-Za-z]+,? (?:[a-z\d]+,? ){0,5})?(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er|him)\b|[,"'”’] (?:he|she|they) (?:said|says|added|told|asked)\b/;
/** A sentence's first word has a capital anyway, so it is taken for a name unless it is one of these. */
const NO_NAME = opening(`
  s?he; his; her; him; it; that; this; there; in; on; at; as; for; with; after; before; when;
  while; if; by; once; now; then; but; and; so; yet; \\w+ly; \\w+ing; last; later; although; though; asked`);
/** Openings that point at something said before. A document may start on one, as reviews do. */
const POINTER = opening(`
  it; its; they; their; that; these; those; such; both; neither; another; the (?:two|latter|former|other|same);
  for example; for instance; \\w+ of (?:them|these|those); others; (?:second|third)(?:ly)?,?;
  (?:all|each|none|some|many|most) (?:is|are|was|were|has|have|had|said|say);
  this(?! (?:paper|work|article|study|report|note|year|week|month|morning|product|place|book|meeting))`);
/** "It" as in "It is hard to" or "It seems that" points at nothing. */
const EMPTY_IT = /^\W*it(?: is| was|'s| has been)?(?: \w+){1,2} (?:to|that|whether)\b/i;
const CONNECTIVE = opening(`
  but; and; or; nor; yet; however; instead; meanwhile; nevertheless; nonetheless; moreover; furthermore;
  therefore; thus; hence; also; still; then; so; otherwise; besides; likewise; similarly; even so;
  in addition; additionally; as a result; on the other hand; (?:in|by) contrast; in fact; indeed; later;
  earlier; afterwards; finally; there (?:is|are|was|were) also`);

/** What a written sentence that opens on a pointer gets. */
const POINTS = 0.8;

/** How badly an English sentence reads without those before it, from 0 to 1. */
export function danglingOf({ text, index, speaker }: Sentence): number {
  const head = text.slice(0, 60);
  // People open on "So" and "It's" all the time, and are understood.
  const isSpoken = speaker !== undefined;
  if (PERSON.test(text) && (NO_NAME.test(head) || /^\W*["“`']/.test(head)))
    return isSpoken ? 0.5 : 1;
  if (index > 0 && POINTER.test(head) && !EMPTY_IT.test(head)) return isSpoken ? 0.15 : POINTS;
  return !isSpoken && CONNECTIVE.test(head) ? 0.4 : 0;
}

/** How far back, in sentences that stand alone, a dangling one finds its context. */
const REACH = 2;
/** Past this many sentences, a document's lead no longer tells what a pronoun means. */
const NEAR_LEAD = 12;

/**
 * For each dangling sentence, the earlier ones that would give it a context: the last of its
 * document that stand alone, and its lead, which names the subject.
 */
export function anchorsOf(
  sentences: readonly Sentence[],
  dangling: Float32Array,
): Map<number, number[]> {
  const anchors = new Map<number, number[]>();
  let standing: number[] = [];
  sentences.forEach(({ index }, item) => {
    if (index === 0) standing = [];
    // "It" and "this" point at the last thing said, but a person stays in view for a while.
    if (dangling[item] === Math.fround(POINTS)) anchors.set(item, standing.slice(-1));
    else if (dangling[item] > 0) {
      anchors.set(item, [
        ...standing.slice(0, index < NEAR_LEAD ? 1 : 0),
        ...standing.slice(-REACH),
      ]);
    }
    if (dangling[item] < 0.5) standing.push(item);
  });
  return anchors;
}
