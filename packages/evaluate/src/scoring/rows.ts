import { checkChoice, InputError, type Measurement, type Summary, type Topic } from '@theta/core';
import type { Row } from '../table/columns.js';
import { cellOf } from '../table/score-table.js';
import type { TopicMeasurements } from './measure-topic.js';
import { judgmentOf, type SelectionOptions, selectSummaries } from './options.js';
import { OutsideRows } from './outside.js';
import type { Source, SourceOptions } from './sources.js';
import { WarningCounts } from './warnings.js';

/** A row with its summary. A row that comes only from outside scores has none. */
export interface SummaryRow extends Row {
  readonly summary?: Summary;
}

/** Joins scorers' measurements with judgments and outside scores, and collects warnings. */
export class RowMaker {
  readonly warnings = new WarningCounts();
  readonly #outside: OutsideRows | undefined;
  /** All the data's systems, if the options name some. */
  readonly #known = new Set<string>();
  readonly #scored = new Set<string>();
  /** The judgments that were asked for and that no summary has had so far. */
  readonly #unseen: Set<string>;
  readonly #judgments = new Set<string>();
  #rows = 0;

  constructor(
    private readonly sources: readonly Source[],
    private readonly options: SourceOptions & SelectionOptions,
  ) {
    const { scores } = options;
    this.#outside =
      scores && sources.some((it) => it.outside) ? new OutsideRows(scores) : undefined;
    this.#unseen = new Set(sources.flatMap(({ judgment }) => judgment ?? []));
  }

  rowsOf(topic: Topic, { measurements }: TopicMeasurements): SummaryRow[] {
    this.#survey(topic);
    const rows: SummaryRow[] = [];
    const summaries = selectSummaries(topic, this.options);
    const seen = summaries.length > 1 ? new Set<string>() : undefined;
    for (let s = 0; s < summaries.length; s++) {
      const summary = summaries[s];
      const { system } = summary;
      const warn = (message: string): void => this.warnings.add(message, topic.id, system);
      const outside = this.#outside?.match(topic.id, system);
      let next = 0;
      const cells = this.sources.map((source) => {
        if (source.judgment !== undefined) return cellOf(judgmentOf(summary, source.judgment));
        if (source.outside !== undefined) return cellOf(outside?.get(source.outside));
        const cell = measurements[next++][s];
        if (!cell) warn('It is the only reference, so it is not scored.');
        else if (cell.warnings) cell.warnings.forEach(warn);
        return cell && source.scorer?.divergence ? negated(cell) : cell;
      });
      if (seen?.has(system)) warn('It has several summaries, and each counts.');
      seen?.add(system);
      if (!cells.some(Boolean)) continue;
      if (this.options.systems) this.#scored.add(system);
      rows.push({ topic: topic.id, system, cells, summary });
    }
    this.#rows += rows.length;
    return rows;
  }

  /**
   * The rows of systems found only in the outside scores. Throws if a requested name never
   * occurred.
   */
  finish(): SummaryRow[] {
    const { systems, judged } = this.options;
    const { further = [], stray = [] } = this.#outside?.unmatched() ?? {};
    for (const { topic, system } of stray) {
      this.warnings.add('No summary matches this row of outside scores.', topic, system);
    }
    const rows = further
      .filter(({ system }) => !judged && (systems?.includes(system) ?? true))
      .map(({ topic, system, scores }) => {
        this.#known.add(system);
        this.#scored.add(system);
        const cells = this.sources.map(({ outside }) => cellOf(scores.get(outside ?? '')));
        return { topic, system, cells };
      });
    for (const name of this.#unseen) checkChoice('judgment', name, [...this.#judgments]);
    for (const system of systems ?? []) checkChoice('system', system, [...this.#known]);
    const unscored = systems?.filter((system) => !this.#scored.has(system)) ?? [];
    if (unscored.length > 0) {
      throw new InputError(`No summary of "${unscored.join('", "')}" was scored.`, {
        cure: "If they are people's, see --human-summaries.",
      });
    }
    if (this.#rows + rows.length > 0) return rows;
    throw new InputError('No summary was scored.', {
      cure: 'Give the topics "summaries", name a table\'s columns of them in --candidate-column, or add some with "theta summarize --dataset".',
    });
  }

  /** Looks at all of a topic's summaries, also those that are not selected. */
  #survey({ id, summaries = [] }: Topic): void {
    if (summaries.length === 0) this.warnings.add('It has no summaries.', id);
    for (const { system, judgments } of summaries) {
      if (this.options.systems) this.#known.add(system);
      this.#outside?.match(id, system);
      if (this.#unseen.size === 0) continue;
      for (const name of Object.keys(judgments ?? {})) {
        this.#unseen.delete(name);
        this.#judgments.add(name);
      }
    }
  }
}

function negated(measurement: Measurement): Measurement {
  return { ...measurement, score: 0 - measurement.score };
}
