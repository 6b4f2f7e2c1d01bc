import { checkChoice, OptionError, sign } from '@theta/core';
import {
  type Accuracy,
  type Coefficient,
  type CompareScorersOptions,
  compareScorers,
  correlate,
  type Level,
  type Matrix,
  type ScorerComparison,
  type ScorerRow,
} from '@theta/meta-eval';
import type { ScoreTable } from '../table/score-table.js';

/** The options of `correlateTable`, with those of `compareScorers`. */
export interface AgreementOptions
  extends Omit<CompareScorersOptions<Coefficient | Accuracy>, 'level' | 'control'> {
  /** The columns to agree with. */
  readonly judgments: readonly string[];
  /** The columns to measure. Default: all others. */
  readonly scorers?: readonly string[];
  /** Default: `summary`, or `global` if there is only one system. */
  readonly levels?: readonly Level[];
  /** Makes the correlations partial: `system`, or a column such as `length`. */
  readonly control?: string;
  /** Default: all. */
  readonly systems?: readonly string[];
  readonly onWarning?: (message: string) => void;
}

/** The scorers' agreement with one judgment at one level. */
export interface Agreement
  extends Pick<ScorerComparison<Coefficient | Accuracy>, 'settings' | 'signature'> {
  readonly judgment: string;
  readonly control?: string;
  readonly rows: readonly (ScorerRow & { readonly signature: string })[];
}

/**
 * A meta-evaluation for each judgment and level. Columns in which lower is better are negated, so
 * a good scorer always correlates positively.
 */
export function correlateTable(table: ScoreTable, options: AgreementOptions): Agreement[] {
  const { judgments, scorers: named, control, systems, ...rest } = options ?? {};
  const usual: Level = (systems ?? table.systems).length === 1 ? 'global' : 'summary';
  const { levels = [usual], onWarning, onProgress, ...statistics } = rest;
  if (!judgments?.length) throw new OptionError('Name at least one column in "judgments".');
  for (const level of levels) checkChoice('level', level, ['summary', 'system', 'global']);
  const others = table.columns.map(({ name }) => name).filter((name) => name !== control);
  const names = named ?? others.filter((name) => !judgments.includes(name));
  if (names.length === 0) throw new OptionError('There is no scorer to correlate.');

  const scorers = new Map(names.map((name) => [name, higherIsBetter(table, name, systems)]));
  const covariate: 'system' | Matrix | undefined =
    control === undefined || control === 'system' ? control : table.matrix(control, systems).matrix;
  const signatureOf = (name: string): string => {
    const { signature, lowerIsBetter } = table.column(name);
    return sign(signature, { turned: lowerIsBetter || undefined });
  };
  const tasks = judgments.flatMap((judgment) => levels.map((level) => ({ judgment, level })));
  return tasks.map(({ judgment, level }, task): Agreement => {
    const { rows, settings, signature, warnings } = compareScorers(
      scorers,
      higherIsBetter(table, judgment, systems),
      {
        ...{ ...statistics, level, control: covariate },
        onProgress: (done, total) => onProgress?.(task * total + done, tasks.length * total),
      },
    );
    // If no scorer has a value, call `correlate` so that it throws an error that says why.
    if (tasks.length === 1 && !rows.some(({ best }) => best)) {
      const method = { level, coefficient: settings.coefficient, control: covariate };
      correlate([...scorers.values()][0], higherIsBetter(table, judgment, systems), method);
    }
    const about = tasks.length > 1 ? `${judgment} at ${level} level, ` : '';
    for (const warning of warnings) onWarning?.(about + warning);
    return {
      ...{ judgment, control, settings },
      signature: sign(signature, {
        covariate: Array.isArray(covariate) && control ? signatureOf(control) : undefined,
        judgment: signatureOf(judgment),
      }),
      rows: rows.map((row) => ({ ...row, signature: signatureOf(row.scorer) })),
    };
  });
}

function higherIsBetter(table: ScoreTable, name: string, systems?: readonly string[]): Matrix {
  const { matrix } = table.matrix(name, systems);
  if (!table.column(name).lowerIsBetter) return matrix;
  return matrix.map((row) => row.map((value) => value && -value));
}
