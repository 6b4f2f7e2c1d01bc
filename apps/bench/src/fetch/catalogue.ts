import type { Catalogue } from '@theta/core';
import type { Source } from './source.js';

export const sources: Catalogue<() => Promise<Source>> = {
  realsumm: {
    about: 'Pyramid scores of 25 systems on 100 news articles (Bhandari et al., 2020)',
    value: async () => (await import('./realsumm.js')).realsumm,
  },
  summeval: {
    about: "Experts' ratings of 16 systems on 100 news articles (Fabbri et al., 2021)",
    value: async () => (await import('./summeval.js')).summeval,
  },
};
