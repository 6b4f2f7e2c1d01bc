import type { References } from './references.js';
import type { Sentence, Word } from './word-table.js';

/**
 * A recall over weighted pieces of the references. A summary earns each piece's weight times the
 * highest credit that any of its sentences gets for it, so repetition earns nothing.
 */
export interface Recall {
  readonly weights: readonly number[];
  /** Raises each piece's credit (0 to 1) to this sentence's, if higher. `held` is from `heldBy`. */
  credit(sentence: Sentence, held: Float64Array, credits: Float64Array): void;
}

/** The number of content words on either side of a phrase's middle word. */
const REACH = 2;
/**
 * The norm assumed for a word without a vector. Those are mostly names and numbers, so it is high.
 */
const UNKNOWN_NORM = 15;

/** The stems that `counts` accepts, each weighted by the number of references that hold it. */
function stems({ words, holders }: References, counts: (word: Word) => boolean): Recall {
  return {
    weights: words.map((word) => (counts(word) ? holders[word.stem] : 0)),
    credit(sentence, _, credits) {
      for (const { stem } of sentence) if (stem < credits.length) credits[stem] = 1;
    },
  };
}

/**
 * Each window of five content words approximates a content unit. Its credit is the share matched.
 */
function phrases({ sentences, words, holders, counts }: References): Recall {
  const shares = words.map(
    ({ stem, norm }) => (holders[stem] / counts[stem]) * (norm || UNKNOWN_NORM),
  );
  const runs = sentences.flatMap((ids) =>
    ids.map((_, i) => ids.slice(Math.max(0, i - REACH), i + REACH + 1)),
  );
  const totals = runs.map((run) => weigh(run, shares));
  return {
    weights: runs.map((run) => weigh(run, shares, holders) / run.length),
    credit(_, held, credits) {
      for (let piece = 0; piece < runs.length; piece++) {
        const share = weigh(runs[piece], shares, held) / totals[piece];
        if (share > credits[piece]) credits[piece] = share;
      }
    },
  };
}

/** Each content word, with more credit the more of its reference sentence is matched too. */
function wordsInContext({ sentences, holders, counts }: References): Recall {
  const shares = holders.map((own, stem) => own / counts[stem]);
  const totals = sentences.map((ids) => weigh(ids, shares));
  return {
    weights: sentences.flat().map((stem) => shares[stem] * holders[stem]),
    credit(_, held, credits) {
      for (let s = 0, piece = 0; s < sentences.length; s++) {
        const ids = sentences[s];
        const context = Math.sqrt(weigh(ids, shares, held) / totals[s]);
        for (let i = 0; i < ids.length; i++, piece++) {
          const credit = held[ids[i]] * context;
          if (credit > credits[piece]) credits[piece] = credit;
        }
      }
    },
  };
}

/** Σ share × factor over some stems. */
function weigh(
  ids: readonly number[],
  shares: readonly number[],
  factors?: ArrayLike<number>,
): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) sum += shares[ids[i]] * (factors ? factors[ids[i]] : 1);
  return sum;
}

/** The recalls by name. */
export const recalls: Readonly<Record<string, (references: References) => Recall>> = {
  'content-words': (references) => stems(references, ({ stop }) => !stop),
  'all-words': (references) => stems(references, () => true),
  phrases,
  'words-in-context': wordsInContext,
};
