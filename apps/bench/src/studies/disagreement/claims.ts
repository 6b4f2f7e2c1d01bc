import type { Claim } from '../../results.js';
import type { Agreement } from '../../tasks/agreement.js';
import { testClaim } from '../common/claims.js';
import { constant, meanOf, type Named } from '../common/series.js';
import type { Population } from './figures.js';
import type { Generated } from './generate.js';
import { meanWidths } from './ranges.js';

export type Populations = Readonly<
  Record<'own' | 'all' | 'aboveBaseline' | 'top' | 'control', Population>
>;

/** Chapter 6's claims, on the pairs of metrics whose indices are in `tested`. */
export function claimsOf(
  populations: Populations,
  tested: readonly number[],
  generated: readonly Generated[],
): Claim[] {
  const meanTau = ({ name, topics, taus }: Population): Named => ({
    name,
    values: topics.map((_, t) => meanOf(tested.map((pair) => taus[pair][t]))),
  });
  const { own, all, top, control } = populations;
  const { topics } = top;
  const measure = 'τ between metrics, mean over pairs';
  const upperShare = (name: string, of: (one: Generated) => readonly Agreement[]): Named => ({
    name,
    values: generated.map((one) => {
      const upper = of(one).flatMap(({ improvements }) =>
        improvements.filter(({ score }) => score >= 0.5),
      );
      return meanOf(upper.map(({ share }) => share));
    }),
  });
  const agreeWell = (population: Population, which: string, source: string): Claim[] =>
    testClaim(
      population.topics,
      {
        says: `${which}, metrics agree well (taken here as τ above 0.5).`,
        ...{ source, printed: 'TAC: about .7', measure },
      },
      meanTau(population),
      constant(0.5, population.topics),
    );
  return [
    ...agreeWell(own, "On real systems' summaries", 'Figure 6.2'),
    ...agreeWell(all, 'Over the whole range', 'Figure 6.3'),
    ...testClaim(
      topics,
      {
        says: 'Among the top 6% of summaries, metrics hardly agree (τ below 0.3).',
        ...{ source: 'Figure 6.4', printed: 'TAC: below .3, some negative', measure },
        expected: 'lower',
      },
      meanTau(top),
      constant(0.3, topics),
    ),
    ...testClaim(
      topics,
      {
        says: 'Among the top summaries, metrics agree less than the selection alone would make them.',
        ...{ source: 'Figure 6.4, with a control', measure, expected: 'lower' },
      },
      meanTau(top),
      meanTau(control),
    ),
    ...testClaim(
      topics,
      {
        says: "The top summaries span a wider range than the data set's, so a narrow range is not the cause.",
        ...{ source: 'Section 6.2.2', printed: 'TAC: 38% against 35%' },
        measure: "share of a metric's range",
      },
      { name: 'top', values: meanWidths(generated, 'Generated: top') },
      { name: "the data set's", values: meanWidths(generated, "The data set's summaries") },
    ),
    ...testClaim(
      topics,
      {
        says: 'For good summaries, an improvement that all metrics agree on is rarer than in the control.',
        source: 'Figure 6.6, with a control',
        measure: 'share of improvements, in the upper half of the range',
        expected: 'lower',
      },
      upperShare('real metrics', (one) => [one]),
      upperShare('control', ({ controls }) => controls),
    ),
  ];
}
