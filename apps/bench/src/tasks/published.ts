import type { Scorer } from '@theta/core';
import { importance, informativeness, jsBackground, klBackground, lexrank } from '@theta/scoring';

/**
 * The θs as the thesis defines them, where the catalogue's defaults differ. None reads a query, and
 * LexRank is the plain sum of eq. 3.13, on the graph of cosines above Erkan and Radev's 0.1.
 */
export const publishedThetas: Readonly<Record<string, () => Scorer>> = {
  'lexrank-published': () => withoutQuery(lexrank({ threshold: 0.1, byLength: false })),
  'importance-published': () => importance({ focus: 1 }),
  'informativeness-published': () => informativeness({ focus: 1 }),
  'kl-background-published': () => klBackground({ focus: 1 }),
  'js-background-published': () => jsBackground({ focus: 1 }),
};

function withoutQuery(scorer: Scorer): Scorer {
  return {
    ...scorer,
    uses: [],
    signature: `${scorer.signature}|query:ignored`,
    bind: (topic) => scorer.bind({ ...topic, query: undefined }),
  };
}
