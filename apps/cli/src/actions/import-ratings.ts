import { resolve } from 'node:path';
import { InputError, OptionError } from '@theta/core';
import { readTopics } from '@theta/datasets';
import { formatTable } from '@theta/kit/table';
import { note, print, toJson, warn } from '@theta/kit/terminal';
import { cohenKappa } from '@theta/meta-eval';
import {
  type CodedSummary,
  type CodedTopic,
  JUDGMENTS,
  type Ratings,
  readSheet,
} from '../ratings/sheet.js';

interface Flags {
  readonly dataset: string;
  readonly judgment?: string[];
  readonly scale?: number;
}

export async function importRatings(sheets: string[], flags: Flags): Promise<void> {
  const { judgment: judgments = JUDGMENTS, scale = 5 } = flags;
  if (new Set(sheets.map((path) => resolve(path))).size < sheets.length) {
    throw new OptionError('A sheet is named twice.', { cure: 'Give one for each rater.' });
  }
  const topics: CodedTopic[] = [];
  for await (const topic of readTopics(flags.dataset, { onWarning: warn })) topics.push(topic);
  const summaries = topics.flatMap((topic) => topic.summaries ?? []);
  const taken = judgments.find((name) =>
    summaries.some((one) => one.judgments?.[name] !== undefined),
  );
  if (taken) {
    throw new InputError(`Its summaries already have the judgment "${taken}".`, {
      place: flags.dataset,
      cure: "Rename the sheets' column, and give the new name to --judgment.",
    });
  }
  const codes = summaries.map(({ code = '' }) => code);
  const raters: Ratings[] = [];
  for (const path of sheets)
    raters.push(await readSheet(path, new Set(codes), { judgments, scale }));

  const rate = (summary: CodedSummary): CodedSummary => {
    const means = judgments.flatMap((name) => {
      const given = raters.flatMap((ratings) => ratings.get(summary.code ?? '')?.get(name) ?? []);
      return given.length > 0 ? [[name, given.reduce((a, b) => a + b) / given.length]] : [];
    });
    return { ...summary, judgments: { ...summary.judgments, ...Object.fromEntries(means) } };
  };
  for (const topic of topics)
    await print(toJson({ ...topic, summaries: topic.summaries?.map(rate) }));

  const rows = judgments.flatMap((name) => {
    const columns = raters.map((ratings) => codes.map((code) => ratings.get(code)?.get(name)));
    columns.forEach((column, r) => {
      const gaps = column.filter((rating) => rating === undefined).length;
      if (gaps > 0) warn(`${sheets[r]}: ${gaps} of ${codes.length} summaries have no ${name}.`);
    });
    return columns.flatMap((second, b) =>
      columns
        .slice(0, b)
        .map((first, a) => [
          name,
          `${sheets[a]}, ${sheets[b]}`,
          ...agreement(first, second, scale),
        ]),
    );
  });
  const header = ['judgment', 'raters', 'both rated', 'equal', "Cohen's κ", 'weighted κ'];
  note(rows.length > 0 ? formatTable(header, rows) : 'Agreement needs a second rater.');
}

type Column = readonly (number | undefined)[];

/** How many summaries two raters both rated, how often alike, and κ, plain and linearly weighted. */
function agreement(first: Column, second: Column, scale: number): string[] {
  const both = [...first.keys()].filter((i) => first[i] !== undefined && second[i] !== undefined);
  const equal = both.filter((i) => first[i] === second[i]).length;
  const categories = Array.from({ length: scale }, (_, step) => step + 1);
  const kappas = (['none', 'linear'] as const).map(
    (weights) => cohenKappa(first, second, { weights, categories })?.toFixed(3) ?? '–',
  );
  return [String(both.length), String(equal), ...kappas];
}
