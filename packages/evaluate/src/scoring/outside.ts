import type { OutsideScores } from '../table/columns.js';

type OutsideRow = OutsideScores['rows'][number];

/** Matches the rows of outside scores with a data set's summaries, by topic and system. */
export class OutsideRows {
  readonly #rows: Map<string, OutsideRow>;
  readonly #topics = new Set<string>();
  readonly #systems = new Set<string>();
  readonly #matched = new Set<OutsideRow | undefined>();

  constructor({ rows }: OutsideScores) {
    this.#rows = new Map(rows.map((row) => [`${row.topic}\0${row.system}`, row]));
  }

  /** The scores of a summary of the data set. */
  match(topic: string, system: string): OutsideRow['scores'] | undefined {
    const row = this.#rows.get(`${topic}\0${system}`);
    this.#topics.add(topic);
    this.#systems.add(system);
    this.#matched.add(row);
    return row?.scores;
  }

  /**
   * The rows that matched no summary. `further`: new systems on known topics. `stray`: the rest.
   */
  unmatched(): { further: OutsideRow[]; stray: OutsideRow[] } {
    const rows = [...this.#rows.values()].filter((row) => !this.#matched.has(row));
    const isFurther = ({ topic, system }: OutsideRow): boolean =>
      this.#topics.has(topic) && !this.#systems.has(system);
    return { further: rows.filter(isFurther), stray: rows.filter((row) => !isFurther(row)) };
  }
}
