import { checkChoice, checkNames, InputError } from '@theta/core';
import { type Cell, type LabelledMatrix, toMatrix } from '@theta/meta-eval';
import type { Column, OutsideScores, Row } from './columns.js';

const PARTS = ['score', 'recall', 'precision', 'f'] as const;

/** The score, or one of the three values of a metric such as ROUGE. */
export type Part = (typeof PARTS)[number];

/** Scores by topic, system and column. Means, comparisons and correlations are made from it. */
export class ScoreTable {
  /** By system, in order of first appearance. Lists of plain numbers keep a million rows small. */
  readonly #systems = new Map<string, SystemScores>();
  readonly #topics: string[] = [];

  /** The languages of the texts that were scored. */
  languages: readonly string[] = [];

  constructor(public columns: readonly Column[]) {}

  /** A table of scores computed elsewhere. */
  static from(
    { columns, rows }: OutsideScores,
    options: { readonly lowerIsBetter?: readonly string[] } = {},
  ): ScoreTable {
    checkNames(options, ['lowerIsBetter']);
    const { lowerIsBetter = [] } = options;
    for (const name of lowerIsBetter) checkChoice('column', name, columns);
    const table = new ScoreTable(
      columns.map((name) => ({
        name,
        signature: name,
        lowerIsBetter: lowerIsBetter.includes(name),
      })),
    );
    for (const { topic, system, scores } of rows) {
      table.add({ topic, system, cells: columns.map((name) => cellOf(scores.get(name))) });
    }
    return table;
  }

  get systems(): string[] {
    return [...this.#systems.keys()];
  }

  get topics(): string[] {
    return [...new Set(this.#topics)];
  }

  /** The column of that name; an unknown name is an error that offers the nearest. */
  column(name: string): Column {
    return this.columns[this.#indexOf(name)];
  }

  /** Counts a topic, even if it gets no row. */
  addTopic(topic: string): void {
    if (this.#topics.at(-1) !== topic) this.#topics.push(topic);
  }

  add({ topic, system, cells }: Row): void {
    this.addTopic(topic);
    let own = this.#systems.get(system);
    if (!own) {
      const columns = this.columns.map(() => ({ score: [], recall: [], precision: [], f: [] }));
      own = { topics: [], columns };
      this.#systems.set(system, own);
    }
    const row = own.topics.push(topic) - 1;
    for (let c = 0; c < cells.length; c++) {
      const [cell, column] = [cells[c], own.columns[c]];
      if (!cell) continue;
      put(column.score, row, cell.score);
      put(column.recall, row, cell.recall);
      put(column.precision, row, cell.precision);
      put(column.f, row, cell.f);
    }
  }

  /** A system's values in a column, without the gaps. */
  values(column: string, system: string, part: Part = 'score'): Float64Array {
    const values =
      this.#scoresOf(system).columns[this.#indexOf(column)][checkChoice('part', part, PARTS)];
    const all = Float64Array.from(values);
    return all.includes(Number.NaN) ? all.filter((value) => !Number.isNaN(value)) : all;
  }

  /** A column with a row for each system, as `@theta/meta-eval` takes it. Default: all, by name. */
  matrix(column: string, systems?: readonly string[]): LabelledMatrix {
    const c = this.#indexOf(column);
    const records = (systems ?? this.systems).flatMap((system) => {
      const { topics, columns } = this.#scoresOf(system);
      const valueAt = (row: number): Cell =>
        Number.isFinite(columns[c].score[row]) ? columns[c].score[row] : null;
      return topics.map((topic, row) => ({ topic, system, value: valueAt(row) }));
    });
    const byName = new Intl.Collator('en', { numeric: true }).compare;
    return toMatrix(records, {
      topics: this.topics,
      systems: systems ?? this.systems.sort(byName),
    });
  }

  #indexOf(name: string): number {
    const names = this.columns.map((column) => column.name);
    return names.indexOf(checkChoice('column', name, names));
  }

  #scoresOf(system: string): SystemScores {
    return this.#systems.get(system) ?? (checkChoice('system', system, this.systems) as never);
  }
}

interface SystemScores {
  readonly topics: string[];
  /** Each list runs beside `topics`, with NaN for a gap, and may end early. */
  readonly columns: Record<Part, number[]>[];
}

function put(values: number[], row: number, value: number | undefined): void {
  if (value === undefined) return;
  while (values.length < row) values.push(Number.NaN);
  values.push(value);
}

/** A judgment or an outside score as a cell. */
export function cellOf(score: number | undefined): { score: number } | undefined {
  if (score === undefined) return undefined;
  if (Number.isFinite(score)) return { score };
  throw new InputError(`${score} is not a finite number.`, { cure: 'Leave a missing score out.' });
}
