import type { Document } from '@theta/core';
import { renderChart } from '@theta/kit/chart';
import { type Content, html, Markup, page } from '@theta/kit/html';
import type { ChosenSentence, SummaryResult } from '@theta/summarize';

const STYLE = `
.summary { margin: 1rem 0; padding: 0; list-style: none; }
.summary li { display: grid; grid-template-columns: 1.75rem minmax(0, 1fr) 9rem; gap: .15rem .5rem; padding: .5rem 0; border-bottom: 1px solid #e8ebee; }
.summary p { margin: 0; }
.summary, .source, h3 { overflow-wrap: anywhere; }
.bar { height: .45rem; border-radius: 2px; background: #3f7fbf; }
.bar.loss { background: #c4574a; }
@media (max-width: 40rem) {
  .summary li { grid-template-columns: 1.5rem minmax(0, 1fr); }
  .contribution { grid-column: 2; max-width: 9rem; }
}
.chart { overflow-x: auto; }
.chart svg { min-width: 40rem; }
.source p { margin: .5rem 0; white-space: pre-line; }
mark { background: #ffe9a3; padding: .1rem 0; }
mark:target { background: #ffd04d; }
mark a { margin-right: .2rem; font-size: .75rem; font-weight: 700; vertical-align: super; }`;

/** A page that shows a summary, where each sentence came from, and how the search went. */
export async function explanationPage(
  result: SummaryResult,
  documents: readonly Document[],
): Promise<string> {
  const { sentences, sentencesRead, words, score } = result;
  const body = html`
<h1>Summary</h1>
<p class="quiet">${sentences.length} of ${count(sentencesRead, 'sentence')} from ${count(documents.length, 'document')},
${count(words, 'word')}. θ = ${format(score)}${result.proved && ', the proved optimum'}.</p>
${result.warnings.map((warning) => html`<p><strong>Warning:</strong> ${warning}</p>`)}
${summaryList(result, documents)}
<p class="quiet">A sentence's bar is its contribution: what θ would lose without it. Its number links to its place in the sources.</p>
<h2>Search</h2>
<div class="chart">${await searchChart(result)}</div>
<p class="quiet">The best θ known, over the ${count(result.evaluations, 'evaluation')} that the search made.
To repeat it: <code>${result.signature}</code></p>
<h2>Sources</h2>
${documents.map((document, i) => source(document, i, result))}`;
  return page('Summary', body, STYLE);
}

function summaryList(
  { sentences, language }: SummaryResult,
  documents: readonly Document[],
): Markup {
  const largest = sentences.reduce(
    (most, { contribution }) => Math.max(most, Math.abs(contribution)),
    1e-12,
  );
  const item = (sentence: ChosenSentence, i: number): Markup => {
    const { text, speaker, contribution, documentIndex } = sentence;
    return html`
<li id="sentence-${i + 1}"><a href="#source-${i + 1}">${i + 1}</a>
<div><p lang="${language}" dir="auto">${speaker && html`<strong>${speaker}:</strong> `}${text}</p>
<p class="quiet">${placeOf(sentence, documents.length > 1 ? documents[documentIndex].id : undefined)}</p></div>
<div class="contribution quiet">${format(contribution)}<div class="bar${contribution < 0 && ' loss'}" style="width: ${Math.round((100 * Math.abs(contribution)) / largest)}%"></div></div></li>`;
  };
  return html`<ol class="summary">${sentences.map(item)}</ol>`;
}

function placeOf({ section, page, time }: ChosenSentence, document?: string): string {
  return [document, section, page && `page ${page}`, time !== undefined && clock(time)]
    .filter(Boolean)
    .join(' · ');
}

/** Seconds as 2:05 or 1:02:05. */
function clock(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':')
    .replace(/^(?:00:)?0?/, '');
}

async function searchChart({ trace, evaluations, score }: SummaryResult): Promise<Markup> {
  const points = [...trace, { evaluations, value: trace.at(-1)?.value ?? score }];
  const svg = await renderChart({
    width: 900,
    height: 130,
    data: {
      values: points.map((point) => ({ x: Math.max(1, point.evaluations), y: point.value })),
    },
    mark: { type: 'line', interpolate: 'step-after', point: true },
    encoding: {
      x: {
        field: 'x',
        type: 'quantitative',
        title: 'Evaluations (log scale)',
        scale: { type: 'log', nice: false },
        axis: { grid: false },
      },
      y: { field: 'y', type: 'quantitative', title: 'Best θ', scale: { zero: false, padding: 10 } },
    },
  });
  return new Markup(svg);
}

function source(
  { id, title, text }: Document,
  place: number,
  { sentences, language }: SummaryResult,
): Markup {
  const parts: Content[] = [];
  let cursor = 0;
  const chosen = [...sentences.entries()]
    .filter(([, { documentIndex }]) => documentIndex === place)
    .sort(([, a], [, b]) => a.start - b.start);
  for (const [i, { start, end }] of chosen) {
    parts.push(
      paragraphs(text.slice(cursor, start)),
      html`<mark id="source-${i + 1}"><a href="#sentence-${i + 1}">${i + 1}</a>${text.slice(start, end)}</mark>`,
    );
    cursor = end;
  }
  return html`
<h3>${title ?? id} <span class="quiet">${title && `${id}, `}${count(chosen.length, 'sentence')} chosen</span></h3>
<div class="source" lang="${language}" dir="auto"><p>${parts}${paragraphs(text.slice(cursor))}</p></div>`;
}

function paragraphs(text: string): Content {
  return text.split(/\n\s*\n/).map((part, i) => [i > 0 && html`</p><p>`, part]);
}

function count(n: number, noun: string): string {
  return `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
}

function format(value: number): string {
  return String(Number(value.toPrecision(4)));
}
