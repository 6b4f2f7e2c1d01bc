import type { ScoredTopic } from '@theta/evaluate';
import { Sheet, type SheetFormat } from './sheet.js';

const COLUMNS = ['topic', 'system', 'metric', 'score', 'recall', 'precision', 'f'];
/** The number of records written at a time. */
const PAGE = 1000;

/** Writes a record for each summary and column as the topics are scored. */
export class PerSummaryWriter {
  readonly #sheet: Sheet;
  readonly #waiting: Record<string, unknown>[] = [];

  /** An `eager` writer does not wait for a page to fill. */
  constructor(
    private readonly format: SheetFormat,
    private readonly eager: boolean,
  ) {
    this.#sheet = new Sheet(format, COLUMNS);
  }

  add({ columns, rows }: ScoredTopic): Promise<void> | undefined {
    const detailed = this.format === 'json' || this.format === 'jsonl';
    for (const { topic, system, cells } of rows) {
      for (const [c, cell] of cells.entries()) {
        if (!cell) continue;
        const { name: metric, signature } = columns[c];
        const { score, recall, precision, f, units, support, explanation, warnings } = cell;
        const record = { topic, system, metric, score, recall, precision, f };
        const details = {
          units,
          support,
          explanation,
          warnings: warnings?.length ? warnings : undefined,
        };
        this.#waiting.push(detailed ? { ...record, ...details, signature } : record);
      }
    }
    return this.eager || this.#waiting.length >= PAGE ? this.#flush() : undefined;
  }

  async end(signatures: readonly string[]): Promise<void> {
    await this.#flush();
    await this.#sheet.close(signatures);
  }

  #flush(): Promise<void> {
    return this.#sheet.write(this.#waiting.splice(0));
  }
}
