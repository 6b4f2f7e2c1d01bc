import {
  brokenLimits,
  type Comparison,
  type ComparisonOptions,
  type Limits,
  type ScoreTable,
  significantDrops,
} from '@theta/evaluate';
import { note, warn } from '@theta/kit/terminal';

/** The flags of tests between systems, and of the gates. */
export interface GateFlags
  extends Omit<Limits, 'systems'>,
    Omit<ComparisonOptions, 'systems' | 'onProgress' | 'onWarning'> {
  readonly failOnDrop?: boolean;
}

/** The metrics that a limit is set on. They are scored even if `--metric` leaves them out. */
export function limitedMetrics({ failUnder, failOver }: GateFlags): string[] {
  return Object.keys({ ...failUnder, ...failOver });
}

export function comparisonOptions(flags: GateFlags): ComparisonOptions {
  const { baseline, test, correction, alpha, confidence, resamples, seed } = flags;
  return { baseline, test, correction, alpha, confidence, resamples, seed, onWarning: warn };
}

/** Reports each gate that fails, and sets the exit code. Limits do not apply to the baseline. */
export function checkGates(
  table: ScoreTable,
  comparisons: readonly Comparison[],
  flags: GateFlags,
): void {
  const { failUnder, failOver, failOnDrop, baseline } = flags;
  const systems = table.systems.filter((system) => system !== baseline);
  const failures = brokenLimits(table, { failUnder, failOver, systems });
  if (failOnDrop) {
    failures.push(...significantDrops(comparisons));
    for (const { name, descriptive } of table.columns) {
      if (descriptive && !limitedMetrics(flags).includes(name))
        warn(`--fail-on-drop ignores ${name}, in which neither direction is better.`);
      const tested = comparisons.filter(({ metric }) => metric === name).map((it) => it.systems[0]);
      const untested = systems.filter((system) => !descriptive && !tested.includes(system));
      failures.push(...untested.map((system) => `"${system}" could not be tested in ${name}.`));
    }
  }
  for (const failure of failures) note(`failed: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}
