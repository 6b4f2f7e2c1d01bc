import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '@theta/datasets';
import type { Results } from '../results.js';
import { studies } from '../studies/catalogue.js';
import { toPanels } from './charts.js';
import { toLatex } from './latex.js';
import { outline } from './outline.js';
import { toPage } from './page.js';
import { drawPanel, joinPanels } from './svg.js';
import { escapeMarkdown, toCsv, toMarkdown } from './tables.js';

/** Writes the page, the same in Markdown, and each table and chart alone. Returns the page's path. */
export async function writeReport(folder: string, results: Results): Promise<string> {
  const parts = outline(results);
  const drawings = new Map<string, string[]>();
  const charts = new Map<string, string>();
  const tables = new Map<string, string>();
  const markdown = ['# Theta benchmark\n'];
  for (const { level, heading, dataset = '', notes, exhibits } of parts) {
    markdown.push(`${'#'.repeat(level)} ${escapeMarkdown(heading)}\n`);
    for (const note of notes) markdown.push(`${escapeMarkdown(note)}\n`);
    for (const { file, exhibit } of exhibits) {
      if ('rows' in exhibit) {
        const titled = dataset ? { ...exhibit, title: `${exhibit.title} (${dataset})` } : exhibit;
        tables.set(`${file}.csv`, toCsv(titled));
        tables.set(`${file}.md`, toMarkdown(titled));
        tables.set(`${file}.tex`, toLatex(titled, file));
        markdown.push(toMarkdown(titled));
      } else {
        const panels = await Promise.all(toPanels(exhibit).map(drawPanel));
        drawings.set(file, panels);
        charts.set(`${file}.svg`, joinPanels(panels, exhibit.title, dataset));
        const [title, reading] = [exhibit.title, exhibit.reading].map(escapeMarkdown);
        markdown.push(`![${title}](charts/${file}.svg)\n\n${reading}\n`);
      }
    }
  }
  await writeFiles(join(folder, 'tables'), tables);
  await writeFiles(join(folder, 'charts'), charts);
  await writeAtomically(join(folder, 'report.md'), markdown.join('\n'));
  const page = join(folder, 'report.html');
  await writeAtomically(page, toPage(parts, drawings));
  return page;
}

/** The files that a report may have written. */
const REPORT_FILE = new RegExp(
  `^(?:(?:${Object.keys(studies).join('|')})\\..+\\..+|best-.+|claims|failures|skips)\\.(?:csv|md|tex|svg)$`,
);

/** Writes the files, and removes those of an earlier report that this one does not have. */
async function writeFiles(folder: string, files: ReadonlyMap<string, string>): Promise<void> {
  await mkdir(folder, { recursive: true });
  await Promise.all([...files].map(([name, text]) => writeAtomically(join(folder, name), text)));
  for (const name of await readdir(folder)) {
    if (REPORT_FILE.test(name) && !files.has(name)) await rm(join(folder, name));
  }
}
