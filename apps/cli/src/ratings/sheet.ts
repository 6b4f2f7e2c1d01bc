// The sheet that raters fill in: a row for each summary, with a code that hides its system.
import { fingerprint, InputError, type Random, type Summary, type Topic } from '@theta/core';
import { formatRow, readScores } from '@theta/datasets';

/** What people rate, unless `--judgment` says otherwise. */
export const JUDGMENTS: readonly string[] = ['content'];

/** A summary with its code in the sheet. */
export interface CodedSummary extends Summary {
  readonly code?: string;
}

/** A topic whose summaries are to be rated. */
export interface CodedTopic extends Topic {
  readonly summaries?: readonly CodedSummary[];
}

/** One rater's ratings: by a summary's code, then by judgment. */
export type Ratings = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** Shuffles each topic's summaries, and gives each a code that also depends on its text. */
export function assignCodes(topics: readonly Topic[], random: Random): CodedTopic[] {
  let count = 0;
  return topics.map((topic) => ({
    ...topic,
    summaries: random.shuffle([...(topic.summaries ?? [])]).map((summary) => ({
      ...summary,
      code: `s${++count}-${fingerprint(`${topic.id} ${summary.text}`)}`,
    })),
  }));
}

/** The sheet as CSV. Its byte order mark makes spreadsheets read it as UTF-8. */
export function toSheet(topics: readonly CodedTopic[], judgments: readonly string[]): string {
  const hasQuery = topics.some(({ query }) => query);
  const header = ['topic', 'system', ...(hasQuery ? ['query'] : []), 'reference', 'summary'];
  const rows = topics.flatMap(({ id, query, references, summaries = [] }) =>
    summaries.map(({ code, text }) => [
      ...[id, code, ...(hasQuery ? [query] : []), references?.[0]?.text, text],
      ...judgments.map(() => ''),
    ]),
  );
  const lines = [[...header, ...judgments], ...rows].map((row) => `${formatRow(row, 'csv')}\n`);
  return `\uFEFF${lines.join('')}`;
}

/** Reads a filled-in sheet. Rows are matched by their code, so they may be sorted or left empty. */
export async function readSheet(
  path: string,
  codes: ReadonlySet<string | undefined>,
  { judgments, scale }: { readonly judgments: readonly string[]; readonly scale: number },
): Promise<Ratings> {
  const { rows } = await readScores(path, { columns: judgments });
  for (const { system: code, scores } of rows) {
    const place = `${path}, row "${code}"`;
    if (!codes.has(code)) {
      throw new InputError('The data set has no summary with this code.', {
        place,
        cure: 'Give --dataset the topics.jsonl that was written with this sheet.',
      });
    }
    for (const [judgment, rating] of scores) {
      if (Number.isInteger(rating) && rating >= 1 && rating <= scale) continue;
      throw new InputError(`Its ${judgment} is ${rating}, not a whole number from 1 to ${scale}.`, {
        place,
        cure: 'Correct it, or give another --scale.',
      });
    }
  }
  if (rows.every(({ scores }) => scores.size === 0)) {
    throw new InputError('It holds no rating.', { place: path, cure: 'Give a filled-in copy.' });
  }
  return new Map(rows.map(({ system, scores }) => [system, scores]));
}
