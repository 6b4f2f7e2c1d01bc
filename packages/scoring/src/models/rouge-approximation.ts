import { checkNumber, type PreparedTopic, type Scorer, sumObjective } from '@theta/core';
import { ngramsOf, type Terms } from '@theta/text/light';
import { defineScorer } from '../define.js';
import { additive } from '../families/additive.js';
import { overlapPenalty } from '../families/overlap.js';
import { type Row, rowsOf } from '../sparse/rows.js';
import { checkN, termsIn } from '../statistics/units.js';

/** How θ̃_R estimates what two sentences' scores count twice (Peyrard's eq. 4.27 and 4.29). */
export interface Correction {
  /** The N of ROUGE-N. Default 2. */
  readonly n: number;
  /**
   * α: the share of documents that must hold an n-gram for it to count. A single document is taken
   * as ten equal parts. Default 0.3.
   */
  readonly threshold: number;
  /** d: what the correction is multiplied by. Default 0.9. */
  readonly damping: number;
  /** R_N: how many n-grams a reference has. Default 100. */
  readonly referenceLength: number;
}

/**
 * θ̃_R (Peyrard's thesis, §4.2): the sum of each sentence's own ROUGE-N recall, as `sentences`
 * gives or predicts it, less the frequent n-grams that each pair of sentences shares. Whatever
 * `sentences` is, `ilp` can solve the result.
 */
export function approximateRouge(sentences: Scorer, correction: Partial<Correction> = {}): Scorer {
  const { n = 2, threshold = 0.3, damping = 0.9, referenceLength = 100 } = correction;
  checkN(n);
  checkNumber('threshold', threshold, { min: 0, max: 1 });
  checkNumber('damping', damping, { min: 0 });
  const weight = damping / checkNumber('referenceLength', referenceLength, { min: 1 });
  const { name, signature = name, needs, uses, languages } = sentences;
  return defineScorer('rouge-approximation', {
    settings: { sentences: signature, n, threshold, damping, referenceLength },
    needs: [...new Set([...needs, 'documents' as const])],
    uses,
    languages,
    prefetch: async (topic) => sentences.prefetch?.(topic),
    bind(topic) {
      const bound = sentences.bind(topic);
      const own = additive(topic, {
        sources: Float64Array.from(topic.sentences(), (_, item) => bound.evaluate([item])),
        other: (sentence) => bound.score(sentence),
      });
      const terms = ngramsOf(topic, n, { keepStopwords: true });
      const frequencies = documentFrequencies(topic, terms);
      const isFrequent = (id: number): boolean => frequencies[id] >= threshold;
      const frequent = (lists: readonly Int32Array[]): Row[] =>
        rowsOf(
          lists.map((ids) => ids.filter(isFrequent)),
          () => 1,
        );
      const shared = overlapPenalty({
        sources: () => frequent(terms.sentences),
        read: (summary) => frequent(termsIn(topic, terms, summary)),
      });
      return {
        ...sumObjective([
          { objective: own, weight: 1 },
          { objective: shared, weight },
        ]),
        score: (summary) => own.score(summary) + weight * shared.score(summary),
      };
    },
  });
}

/** The thesis's topics have ten documents. */
const PARTS = 10;

/** By term id, the share of the documents that hold it, or of the parts of a single document. */
function documentFrequencies({ documents }: PreparedTopic, terms: Terms): Float64Array {
  if (documents.length > 1) {
    return Float64Array.from(terms.documentCounts, (count) => count / documents.length);
  }
  const parts = Math.min(PARTS, terms.sentences.length);
  const [counts, lastPart] = [new Float64Array(terms.size), new Int32Array(terms.size).fill(-1)];
  terms.sentences.forEach((ids, item) => {
    const part = Math.floor((item * parts) / terms.sentences.length);
    for (const id of ids) {
      if (lastPart[id] !== part) counts[id]++;
      lastPart[id] = part;
    }
  });
  return counts.map((count) => count / parts);
}
