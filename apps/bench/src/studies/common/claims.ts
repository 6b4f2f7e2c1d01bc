import { compareSystems, type SystemComparison } from '@theta/meta-eval';
import type { Claim } from '../../results.js';
import { combine, meanOf, type Named, present, type Series } from './series.js';

/** The topics that two series are about. Those of one group share a document. */
type Grouped = readonly { readonly group: number }[];

/** What a claim says, before it is tested. It expects `higher` unless it says otherwise. */
export type Statement = Pick<Claim, 'says' | 'source' | 'printed' | 'measure'> &
  Partial<Pick<Claim, 'expected'>>;

/**
 * A paired comparison, if two groups of topics at least have both values. The topics of a group are
 * averaged first, since they are not independent.
 */
export function pairedTest(topics: Grouped, a: Series, b: Series): SystemComparison | undefined {
  const groups = new Map<number, number[]>();
  combine(a, b, () => 0).forEach((both, t) => {
    const { group } = topics[t];
    if (both !== undefined) groups.set(group, [...(groups.get(group) ?? []), t]);
  });
  const meansOf = (series: Series): number[] =>
    present([...groups.values()].map((members) => meanOf(members.map((t) => series[t]))));
  return groups.size < 2 ? undefined : compareSystems(meansOf(a), meansOf(b));
}

/** Tests that `first` is higher than `second`, or lower. With too little data there is no claim. */
export function testClaim(
  topics: Grouped,
  statement: Statement,
  first?: Named,
  second?: Named,
): Claim[] {
  const test = first && second && pairedTest(topics, first.values, second.values);
  if (!test) return [];
  const { expected = 'higher' } = statement;
  const agrees = test.difference > 0 === (expected === 'higher');
  const claim: Claim = {
    ...statement,
    verdict: test.p.t >= 0.05 ? 'not shown' : agrees ? 'holds' : 'reversed',
    expected,
    first: { name: first.name, mean: test.means[0] },
    second: { name: second.name, mean: test.means[1] },
    difference: { value: test.difference, ...test.interval },
    p: test.p.t,
    topics: test.topics,
  };
  return [claim];
}
