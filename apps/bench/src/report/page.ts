import { type Content, html, Markup, page } from '@theta/kit/html';
import type { Cell, Column, Table } from '../results.js';
import type { NamedFile, Part } from './outline.js';
import { formatCell, numericColumns, stacksIntervals } from './tables.js';

const STYLE = `
body { max-width: 72rem; }
nav { margin: .75rem 0; }
nav a { display: inline-block; margin-right: 1rem; }
h3 { font-size: 1.1rem; margin-top: 2rem; }
summary { padding: .4rem 0; cursor: pointer; }
summary h3 { display: inline; font-size: 1rem; }
figure { margin: 1.5rem 0; }
figcaption { margin-top: .4rem; max-width: 56rem; }
.title { font-size: .95rem; font-weight: 600; margin: 0 0 .3rem; }
.panels { display: flex; flex-wrap: wrap; align-items: start; gap: .5rem 1.5rem; }
.wide { overflow-x: auto; }
table { font-size: .875rem; }
th, td { padding: .25rem .6rem; }
.number { text-align: right; }
td.number { white-space: nowrap; }
td small { color: #5b6673; }
.stacked small { display: block; }
.holds, .reversed, .not-shown { white-space: nowrap; }
.holds { color: #17703f; font-weight: 600; }
.reversed { color: #b3261e; font-weight: 600; }
.not-shown { color: #5b6673; }
@media (min-width: 60rem) { .panels svg { zoom: 1.25; } }
@media (max-width: 40rem) {
  body { margin-top: 1rem; padding: 0 .75rem; overflow-wrap: break-word; }
  small { display: block; }
  .wide:not(.cards) :is(th, td):first-child { position: sticky; left: 0; min-width: 7rem; padding-left: 0; background: #fff; box-shadow: 1px 0 #dde1e6; }
  .cards thead, .cards .empty { display: none; }
  .cards :is(table, tbody, tr, td) { display: block; }
  .cards tr { padding: .4rem 0; border-bottom: 1px solid #dde1e6; }
  .cards td, .cards td.number { padding: 0; border: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
  .cards td:first-child { font-weight: 600; }
  .cards td + td::before { content: attr(data-column) ": "; color: #5b6673; font-weight: 400; }
  .cards small { display: inline; }
}`;

/** Each chart's panels as SVG, by the name of its file. */
type Drawings = ReadonlyMap<string, readonly string[]>;

/** The report as one page. With several data sets, each study's section on each is collapsible. */
export function toPage(parts: readonly Part[], drawings: Drawings): string {
  const links = parts
    .filter(({ level }) => level === 2)
    .map(({ id, heading }) => html`<a href="#${id}">${heading.replace('Study: ', '')}</a> `);
  const folds = new Set(parts.flatMap(({ dataset }) => dataset ?? [])).size > 1;
  const sections = parts.map(({ level, id, heading, notes, exhibits }) => {
    const title =
      level === 2 ? html`<h2 id="${id}">${heading}</h2>` : html`<h3 id="${id}">${heading}</h3>`;
    const content = [
      notes.map((note) => html`<p>${note}</p>\n`),
      exhibits.map((exhibit) => figureOf(exhibit, drawings)),
    ];
    return level === 3 && folds
      ? html`<details><summary>${title}</summary>\n${content}</details>\n`
      : html`${title}\n${content}`;
  });
  const body = html`<h1>Theta benchmark</h1>
<p class="quiet">The experiments of Maxime Peyrard's thesis, <cite>Principled Approaches to Automatic Text Summarization</cite>, and of Peyrard and Eckle-Kohler (ACL 2017). Numbered tables and figures are the thesis's.</p>
<nav>${links}</nav>
${sections}`;
  return page('Theta benchmark', body, STYLE);
}

function figureOf({ file, exhibit }: NamedFile, drawings: Drawings): Content {
  const panels = new Markup(drawings.get(file)?.join('') ?? '');
  const content = 'rows' in exhibit ? tableOf(exhibit) : html`<div class="panels">${panels}</div>`;
  return html`<figure><p class="title">${exhibit.title}</p>${content}<figcaption class="quiet">${exhibit.reading}</figcaption></figure>\n`;
}

function tableOf(table: Table): Content {
  const numeric = numericColumns(table);
  const classes = numeric.map((isNumeric) => (isNumeric ? 'number' : ''));
  const head = table.columns.map(({ name }, c) => html`<th class="${classes[c]}">${name}</th>`);
  // On a phone, a table of text becomes a list of cards, and one of numbers scrolls sideways.
  const hasProse = table.rows.flat().some((cell) => typeof cell === 'string' && cell.length > 50);
  const isText = hasProse || 2 * numeric.filter(Boolean).length <= numeric.length;
  const rows = table.rows.map(
    (row) =>
      html`<tr>${row.map((cell, c) => cellOf(cell, table.columns[c], classes[c], isText))}</tr>\n`,
  );
  return html`<div class="wide${stacksIntervals(table) && ' stacked'}${isText && ' cards'}"><table aria-label="${table.title}">
<thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function cellOf(cell: Cell, column: Column, style: string, isLabelled: boolean): Content {
  const [value, interval] = formatCell(cell, column);
  const verdict = ['holds', 'reversed', 'not shown'].includes(value) && value.replace(' ', '-');
  const label = isLabelled && html` data-column="${column.name}"`;
  return html`<td class="${verdict || style}${value === '–' && ' empty'}"${label}>${value}${interval && html` <small>${interval}</small>`}</td>`;
}
