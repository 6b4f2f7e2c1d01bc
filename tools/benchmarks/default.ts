// The default θ on topics that it was not trained on, beside the last release, the lead, the classic
// θs and the published systems. With names of systems, it only makes and caches their summaries.
//   THETA_RELEASED=… npx tsx tools/benchmarks/default.ts [system...]
import type { Topic } from '@theta/core';
import { bootstrapMean } from '@theta/meta-eval';
import { rouge } from '@theta/metrics';
import { DATA_SETS, type DataSet, load } from '../models/default-data.js';
import { CLASSICS, summariesOf } from './default/summaries.js';

/** ROUGE-1 and ROUGE-2 of each topic, in percent. */
type Scores = [number[], number[]];

/** The sets that the mean is taken over. */
const ELEVEN = /^(?:qmsum|sci|squality|fewsum|dialogsum|convosumm|duc2004|duc2006)/;

function scoresOf(
  topics: readonly Topic[],
  texts: readonly string[],
  measure: 'f' | 'recall',
): Scores {
  const all = topics.map(({ references = [], language, budget }, i) => {
    const rules =
      measure === 'f'
        ? { language }
        : ({ compat: 'rouge-1.5.5', limitWords: budget?.words } as const);
    const options = { ...rules, stem: true, metrics: ['rouge-1', 'rouge-2'] };
    return rouge(
      texts[i],
      references.map(({ text }) => text),
      options,
    ).scores;
  });
  const of = (name: string): number[] => all.map((scores) => 100 * scores[name][measure]);
  return [of('rouge-1'), of('rouge-2')];
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Two means. `+` marks one significantly above that of `base`, and `−` one below. */
function cell(scores: Scores, base?: Scores, digits = 1): string {
  const parts = scores.map((values, n) => {
    const gap = base && bootstrapMean(values.map((value, i) => value - base[n][i])).interval;
    return mean(values).toFixed(digits) + (!gap ? '' : gap.low > 0 ? '+' : gap.high < 0 ? '−' : '');
  });
  return parts.join(' / ');
}

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function header(...names: string[]): void {
  console.log();
  row(...names);
  row(...names.map(() => '---'));
}

function best(systems: ReadonlyMap<string, Scores>): [string, Scores] {
  return [...systems].sort(([, a], [, b]) => mean(b[1]) - mean(a[1]))[0];
}

async function printGenres(): Promise<void> {
  header('Set', 'Topics', '`default`', 'Genre left out', 'e9885b3', '`lead`', 'Best classic θ');
  const means: Scores[] = Array.from({ length: 5 }, () => [[], []]);
  const wins: string[] = [];
  for (const set of DATA_SETS) {
    const topics = load(set);
    const of = async (system: string): Promise<Scores> =>
      scoresOf(topics, await summariesOf(system, set), 'f');
    const classics = new Map<string, Scores>();
    for (const name of CLASSICS) classics.set(name, await of(name));
    const [name, classic] = best(classics);
    const own = await of('default');
    const others = [await of('genre-left-out'), await of('released'), await of('lead'), classic];
    const cells = others.map((scores) => cell(scores, own));
    row(set.name, topics.length, cell(own), ...cells.slice(0, 3), `${cells[3]} \`${name}\``);
    for (const [theta, scores] of classics) {
      if (cell(scores, own).includes('+'))
        wins.push(`${theta} on ${set.name} (${cell(scores, own)})`);
    }
    if (!ELEVEN.test(set.name)) continue;
    [own, ...others].forEach((scores, column) => {
      for (const n of [0, 1]) means[column][n].push(mean(scores[n]));
    });
  }
  row('Mean of eleven', '', ...means.map((scores) => cell(scores, undefined, 2)));
  console.log(`\nClassic θs that win significantly: ${wins.join(', ') || 'none'}.`);
}

async function printNews(set: DataSet): Promise<void> {
  const topics = load(set);
  const of = async (system: string): Promise<Scores> =>
    scoresOf(topics, await summariesOf(system, set), 'recall');
  const published = new Map<string, Scores>();
  for (const { system, human } of topics[0].summaries ?? []) {
    const texts = topics.map(
      ({ summaries }) => summaries?.find((one) => one.system === system)?.text ?? '',
    );
    if (!human) published.set(system, scoresOf(topics, texts, 'recall'));
  }
  const own = await of('default');
  const beside = async (system: string, applies: boolean): Promise<string> =>
    applies ? cell(await of(system), own, 2) : '';
  const [name, scores] = best(published);
  const bestWords = Math.max(...[...published.values()].map(([words]) => mean(words)));
  row(
    set.name,
    cell(own, undefined, 2),
    await beside(
      'no-query',
      topics.some(({ query }) => query),
    ),
    await beside(
      'no-background',
      topics.some(({ background }) => background?.length),
    ),
    await beside('released', true),
    `${cell(scores, own, 2)} (${name})`,
    bestWords.toFixed(2),
  );
}

const systems = process.argv.slice(2);
for (const system of systems) for (const set of DATA_SETS) await summariesOf(system, set);
if (systems.length === 0) {
  await printGenres();
  header(
    'Set',
    '`default`',
    'No query',
    'No background',
    'e9885b3',
    'Best system by ROUGE-2',
    'Best ROUGE-1',
  );
  for (const set of DATA_SETS) if (set.name.startsWith('duc')) await printNews(set);
}
