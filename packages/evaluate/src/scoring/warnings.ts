/** The maximum number of distinct warnings kept, to bound memory. */
const MOST_KINDS = 100;

/** Counts warnings, so that each is given once however many summaries it concerns. */
export class WarningCounts {
  readonly #kinds = new Map<string, { first: string; last: string; count: number }>();

  /** The same warning about the same place, from another scorer, is not counted again. */
  add(message: string, topic: string, system?: string): void {
    const place = `topic "${topic}"${system === undefined ? '' : `, system "${system}"`}`;
    const known = this.#kinds.has(message) || this.#kinds.size < MOST_KINDS;
    const text = known ? message : 'There were more warnings of other kinds.';
    const kind = this.#kinds.get(text) ?? { first: place, last: place, count: 1 };
    if (kind.last !== place) kind.count++;
    kind.last = place;
    this.#kinds.set(text, kind);
  }

  messages(): string[] {
    return [...this.#kinds].map(([message, { first, count }]) => {
      const others = count > 1 ? ` and ${(count - 1).toLocaleString('en')} more` : '';
      return `${first}${others}: ${message}`;
    });
  }
}
