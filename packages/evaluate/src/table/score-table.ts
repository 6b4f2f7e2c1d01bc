import { checkChoice, checkNames, InputError, type Measurement } from '@theta/core';
import { type Cell, type LabelledMatrix, toMatrix } from '@theta/meta-eval';
import type { Column, OutsideScores, Row } from './columns.js';

/** A system's plain means in a column. Only metrics such as ROUGE have the last three. */
export interface Means {
  readonly score?: number;
  readonly recall?: number;
  readonly precision?: number;
  readonly f?: number;
}

/** One system's cells in one column. `scores` is parallel to the system's topics; NaN is a gap. */
class Tally {
  readonly scores: number[] = [];
  /** The sums of score, recall, precision and F, and how many went into each. */
  readonly #sums = new Float64Array(4);
  readonly #counts = new Uint32Array(4);

  add(cell: Measurement | undefined): void {
    this.scores.push(cell?.score ?? Number.NaN);
    this.#count(0, cell?.score);
    this.#count(1, cell?.recall);
    this.#count(2, cell?.precision);
    this.#count(3, cell?.f);
  }

  means(): Means {
    const [score, recall, precision, f] = Array.from(this.#sums, (sum, part) =>
      this.#counts[part] > 0 ? sum / this.#counts[part] : undefined,
    );
    return { score, recall, precision, f };
  }

  #count(part: number, value: number | undefined): void {
    if (value === undefined) return;
    this.#sums[part] += value;
    this.#counts[part]++;
  }
}

interface SystemScores {
  readonly topics: string[];
  readonly columns: readonly Tally[];
}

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

  /** The column of that name. An unknown name throws an error that suggests the closest match. */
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
      own = { topics: [], columns: this.columns.map(() => new Tally()) };
      this.#systems.set(system, own);
    }
    own.topics.push(topic);
    for (let c = 0; c < own.columns.length; c++) own.columns[c].add(cells[c]);
  }

  /** A system's scores in a column, without the gaps. */
  values(column: string, system: string): Float64Array {
    const all = new Float64Array(this.#scoresOf(system).columns[this.#indexOf(column)].scores);
    return all.includes(Number.NaN) ? all.filter((value) => !Number.isNaN(value)) : all;
  }

  means(column: string, system: string): Means {
    return this.#scoresOf(system).columns[this.#indexOf(column)].means();
  }

  /** A column with a row for each system, as `@theta/meta-eval` takes it. Default: all, by name. */
  matrix(column: string, systems?: readonly string[]): LabelledMatrix {
    const c = this.#indexOf(column);
    const records = (systems ?? this.systems).flatMap((system) => {
      const { topics, columns } = this.#scoresOf(system);
      const valueAt = (row: number): Cell =>
        Number.isNaN(columns[c].scores[row]) ? null : columns[c].scores[row];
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

/** A judgment or an outside score as a cell. */
export function cellOf(score: number | undefined): { score: number } | undefined {
  if (score === undefined) return undefined;
  if (Number.isFinite(score)) return { score };
  throw new InputError(`${score} is not a finite number.`, { cure: 'Leave a missing score out.' });
}
