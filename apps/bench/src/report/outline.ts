// The report's content and order, which the page and the Markdown file share.
import { formatDuration } from '@theta/kit/progress';
import type { Claim, Results, Section, Table, TableOrFigure } from '../results.js';
import {
  codeTable,
  datasetLabel,
  datasetTable,
  failureTable,
  isModelLabelled,
  leaderTables,
  skipTable,
  VERDICTS,
  verdictTable,
} from './overview.js';

/** A table or a chart, with the name of its files. */
export interface NamedFile {
  readonly file: string;
  readonly exhibit: TableOrFigure;
}

/** A part of the report. */
export interface Part {
  readonly level: 2 | 3;
  readonly id: string;
  readonly heading: string;
  /** The data set that it is about. */
  readonly dataset?: string;
  readonly notes: readonly string[];
  readonly exhibits: readonly NamedFile[];
}

const TRAINED_NOTE =
  '† ships already trained on public data sets, so on those its figures are not held out. Claims about quality leave them out.';

const MODEL_NOTE =
  'judgments are model-labelled: wherever a claim or a table says "people", read "a model".';

export function outline(results: Results): Part[] {
  const part = (id: string, heading: string, notes: string[], tables: Table[]): Part => {
    const exhibits = tables
      .filter(hasContent)
      .map((table) => ({ file: table.id, exhibit: explainDagger(table) }));
    return { level: 2, id, heading, notes, exhibits };
  };
  const { sections, failures, run } = results;
  const labelled = results.datasets.filter(isModelLabelled).map(({ name }) => name);
  const warnings = labelled.map((name) => `In ${name}, the ${MODEL_NOTE}`);
  const again = 'Their results are missing from the tables. The same command tries them again.';
  const facts = [
    `Finished ${run.finished} in ${formatDuration(1000 * run.seconds)}, with ${run.workers}, on ${run.machine}.`,
    `${run.tasks.computed} tasks were computed, and ${run.tasks.reused} taken from earlier runs. The digest of the findings, without timings, is ${results.digest}.`,
  ];
  const failed =
    'Some tasks failed, so these rankings may be incomplete. The failures are listed below.';
  const opening = [
    part(
      'best',
      'The best',
      [...warnings, ...(failures.length > 0 ? [failed] : [])],
      leaderTables(results),
    ),
    part('failures', 'Failed tasks', [again], [failureTable(results)]),
    part('verdicts', "The thesis's claims", warnings, [verdictTable(results)]),
    part('overview', 'Data', [], [datasetTable(results), skipTable(results)]),
  ];
  const partOf = (section: Section): Part =>
    sectionPart(
      section,
      datasetLabel(results, section.dataset),
      labelled.includes(section.dataset),
    );
  return [
    ...opening.filter(({ exhibits }) => exhibits.length > 0),
    ...[...new Set(sections.map(({ study }) => study))].flatMap((study) => [
      part(study, `Study: ${study}`, [], []),
      ...sections.filter((section) => section.study === study).map(partOf),
    ]),
    part('provenance', 'How this was made', facts, [codeTable(results)]),
  ];
}

function explainDagger(exhibit: TableOrFigure): TableOrFigure {
  const hasDagger = JSON.stringify(exhibit).includes(' †');
  return hasDagger ? { ...exhibit, reading: `${exhibit.reading} ${TRAINED_NOTE}` } : exhibit;
}

function hasContent(exhibit: TableOrFigure): boolean {
  return ('rows' in exhibit ? exhibit.rows : exhibit.points).length > 0;
}

function sectionPart(section: Section, label: string, byModel: boolean): Part {
  const { study, dataset, status, claims, exhibits } = section;
  const id = `${study}.${dataset}`;
  const taken = new Set<string>();
  const files = [claimTable(claims), ...exhibits].filter(hasContent).map((exhibit): NamedFile => {
    // An id can be a judgment's name, which is the user's text.
    let file = `${id}.${exhibit.id}`.replace(/[^\p{L}\p{N}._-]+/gu, '-').slice(0, 160);
    const key = (): string => `${'rows' in exhibit} ${file.toLowerCase()}`;
    while (taken.has(key())) file += '-';
    taken.add(key());
    return { file, exhibit: explainDagger(exhibit) };
  });
  const heading = `${study} on ${label}${status === 'done' ? '' : `: ${status}`}`;
  const notes =
    byModel && status === 'done' ? [`The ${MODEL_NOTE}`, ...section.notes] : section.notes;
  return { level: 3, id, heading, dataset: label, notes, exhibits: files };
}

function claimTable(claims: readonly Claim[]): Table {
  const side = ({ name, mean }: Claim['first']): string =>
    name === String(Number(mean.toFixed(4))) ? name : `${name}: ${mean.toFixed(4)}`;
  return {
    id: 'claims',
    title: "The thesis's claims",
    reading: `${VERDICTS} The difference has its 95% bootstrap interval, which with few topics is too narrow and may leave out 0 where the test finds nothing. Printed gives the thesis's figure and the data that it was measured on.`,
    columns: [
      ...[{ name: 'Claim' }, { name: 'Verdict' }, { name: 'Found' }],
      ...([
        { name: 'Difference', digits: 4 },
        { name: 'p', digits: 'p' },
      ] as const),
      ...[{ name: 'Topics', digits: 0 }, { name: 'Printed' }],
    ],
    rows: claims.map((claim) => [
      ...[
        claim.says,
        claim.verdict,
        `${claim.measure}. ${side(claim.first)}, against ${side(claim.second)}`,
      ],
      ...[claim.difference, claim.p, claim.topics],
      claim.printed ? `${claim.source}. ${claim.printed}` : claim.source,
    ]),
  };
}
