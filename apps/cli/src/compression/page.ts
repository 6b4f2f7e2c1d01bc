import type { Chunk, CompressResult, Outcome, Span } from '@theta/compress';
import { type Content, html, type Markup, page } from '@theta/kit/html';

const STYLE = `
.text { white-space: pre-wrap; overflow-wrap: anywhere; }
.kept { padding: .75rem 1rem; background: #f5f7f9; border-radius: 4px; }
.source { color: #5b6673; }
mark { background: #ffe9a3; color: #1d232b; padding: .1rem 0; }`;

/** A page that shows the compressed text and, for chunks, the kept spans highlighted in each. */
export function compressionPage(
  result: Outcome & Partial<Pick<CompressResult, 'chunks'>>,
  chunks: readonly Chunk[],
  { query, unit }: { query?: string; unit: string },
): string {
  const { text, cost, originalCost, limit, empty, warnings, signature } = result;
  const [kept, all, budget] = [cost, originalCost, limit].map((n) => n.toLocaleString('en'));
  const spans = new Map(result.chunks?.map((chunk) => [chunk.index, chunk.spans]));
  const body = html`
<h1>Compressed context</h1>
<p class="quiet">${kept} of ${all} ${unit}, for a budget of ${budget}.</p>
${query && html`<p><strong>Query:</strong> <span dir="auto">${query}</span></p>`}
${[...warnings, ...(empty ? [empty.message] : [])].map((one) => html`<p><strong>Warning:</strong> ${one}</p>`)}
${text && html`<div class="text kept" dir="auto">${text}</div>`}
<p class="quiet">To repeat it: <code>${signature}</code></p>
${chunks.length > 0 && html`<h2>Sources</h2>`}
${chunks.map((chunk, i) => source(chunk, i, spans.get(i) ?? []))}`;
  return page('Compressed context', body, STYLE);
}

function source({ id, title, text }: Chunk, index: number, spans: readonly Span[]): Markup {
  const marked: Content = spans.map(({ start, end }, i) => [
    text.slice(spans[i - 1]?.end ?? 0, start),
    html`<mark>${text.slice(start, end)}</mark>`,
  ]);
  return html`
<h3>${title ?? id ?? index + 1} <span class="quiet">${title && id}${spans.length === 0 && ' (nothing kept)'}</span></h3>
<div class="text source" dir="auto">${marked}${text.slice(spans.at(-1)?.end ?? 0)}</div>`;
}
