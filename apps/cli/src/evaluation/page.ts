import type { SentenceSupport } from '@theta/core';
import {
  type Column,
  layOutResults,
  type ResultCell,
  type Results,
  type ScoredTopic,
  type SummaryRow,
  signaturesOf,
} from '@theta/evaluate';
import { type Content, html, type Markup, page } from '@theta/kit/html';

/** A longer page would be too heavy for a browser. */
const MOST_SUMMARIES = 1000;

/** Below this, a sentence is more likely wrong than reworded. */
const DOUBTFUL = 0.4;

const STYLE = `
.results { overflow-x: auto; }
.results td, .results th + th { text-align: right; white-space: nowrap; }
.results small { display: block; color: #5b6673; }
article { margin-top: 1.75rem; overflow-wrap: anywhere; }
article h3, article p { margin: .25rem 0; }
.text { white-space: pre-line; }
.sentence { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: 0 1.5rem;
  margin: .5rem 0; padding-left: .75rem; border-left: 4px solid #c9d0d8; }
.sentence.doubtful { border-color: #c2410c; }
mark { background: #ffddc7; text-decoration: underline wavy #c2410c; }
blockquote { margin: .25rem 0; color: #444e5a; font-size: .9rem; }`;

interface Entry extends SummaryRow {
  /** The ids of the topic's documents. */
  readonly documents: readonly string[];
  /** The lowest support of any of its sentences. */
  readonly support: number;
}

/** A page with the results table, and then the summaries with their unsupported words marked. */
export class ResultsPage {
  #entries: Entry[] = [];
  #count = 0;

  add({ topic, rows }: ScoredTopic): void {
    const documents = topic?.documents?.map(({ id }) => id) ?? [];
    for (const row of topic ? rows : []) {
      const scores = row.cells.flatMap((cell) => cell?.support?.map(({ score }) => score) ?? []);
      this.#entries.push({ ...row, documents, support: Math.min(1, ...scores) });
      this.#count++;
    }
    if (this.#entries.length > 2 * MOST_SUMMARIES) this.#keepLeastSupported();
  }

  render(results: Results): string {
    this.#keepLeastSupported();
    const { header, rows, caption } = layOutResults(results);
    const checked = this.#entries.some(({ cells }) => cells.some((cell) => cell?.support));
    const [shown, all] = [this.#entries.length, this.#count].map((n) => n.toLocaleString('en'));
    const body = html`<h1>Evaluation</h1>
<div class="results"><table>
<tr>${header.map((name) => html`<th>${name}</th>`)}</tr>
${rows.map(({ system, cells }) => html`<tr><th>${system}</th>${cells.map(meanCell)}</tr>\n`)}</table></div>
<p class="quiet">${caption.join(' ')}</p>
${this.#count > 0 && html`<h2>Summaries</h2>`}
<p class="quiet">${checked && html`The least supported come first. <mark>Marked words</mark> are those that the sources do not support, and the nearest source sentences are quoted. `}${shown !== all && `This page shows ${shown} of ${all}; --per-summary --format jsonl gives all.`}</p>
${this.#entries.map((entry) => article(entry, results.columns))}
<h2>Signatures</h2>
${signaturesOf(results).map((signature) => html`<p class="quiet"><code>${signature}</code></p>`)}`;
    return page('Evaluation', body, STYLE);
  }

  #keepLeastSupported(): void {
    this.#entries = this.#entries.sort((a, b) => a.support - b.support).slice(0, MOST_SUMMARIES);
  }
}

function meanCell(cell: ResultCell | undefined): Markup {
  if (!cell) return html`<td>–</td>`;
  const { value, interval, best, significant } = cell;
  return html`<td>${best ? html`<b>${value}</b>` : value}${significant && '*'}<small>${interval}</small></td>`;
}

function article(
  { topic, system, cells, summary, documents }: Entry,
  columns: readonly Column[],
): Markup {
  const named = cells.flatMap((cell, c) => (cell ? { ...cell, name: columns[c].name } : []));
  const checks = named.filter(({ support }) => support?.length);
  return html`<article>
<h3>Topic ${topic}, ${system}</h3>
<p class="quiet">${named.map(({ name, score }) => `${name} ${Number(score.toFixed(3))}`).join(' · ')}</p>
${checks.length === 0 && html`<p class="text" dir="auto">${summary?.text}</p>`}
${checks.map(({ name, support = [] }) => [
  checks.length > 1 && html`<p class="quiet">By ${name}:</p>`,
  support.map((sentence) => sentenceRow(sentence, documents)),
])}
${named.map(({ name, explanation }) => explanation && html`<p class="quiet">${name}: ${explanation}</p>`)}
</article>\n`;
}

function sentenceRow(sentence: SentenceSupport, documents: readonly string[]): Markup {
  const { score, unsupported, evidence } = sentence;
  const reasons = unsupported.map(({ text, reason }) => ` · “${text}”: ${reason}`);
  return html`<div class="sentence${score < DOUBTFUL && ' doubtful'}">
<div><p dir="auto">${marked(sentence)}</p><p class="quiet">Support ${score.toFixed(2)}${reasons}</p></div>
<div>${evidence.map(({ text, document }) => html`<blockquote dir="auto">${text}${documents.length > 1 && ` (${documents[document]})`}</blockquote>`)}</div>
</div>`;
}

/** The sentence with its unsupported spans marked. Their offsets are into the whole summary. */
function marked({ text, start: offset, unsupported }: SentenceSupport): Content {
  const parts: Content[] = [];
  let at = 0;
  for (const { start, end, reason } of unsupported.toSorted((a, b) => a.start - b.start)) {
    const [from, to] = [Math.max(at, start - offset), end - offset];
    if (to <= from) continue;
    parts.push(text.slice(at, from), html`<mark title="${reason}">${text.slice(from, to)}</mark>`);
    at = to;
  }
  return [parts, text.slice(at)];
}
