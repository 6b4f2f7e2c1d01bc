import { type Chart, renderChart } from '@theta/kit/chart';
import { html, Markup } from '@theta/kit/html';

/** Draws a panel as SVG. */
export async function drawPanel(panel: Chart): Promise<string> {
  const { textMetrics } = (await import('vega')) as unknown as { textMetrics: { width: unknown } };
  // With no canvas, Vega guesses 0.8 em a letter, which cuts labels short and wastes a phone's width.
  textMetrics.width = (style: { fontSize?: number; limit?: number }, text: unknown): number => {
    const ems = [...String(text)].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : 0.56), 0);
    return Math.min(ems * (style.fontSize ?? 11), style.limit || Infinity);
  };
  return renderChart(panel);
}

/** Panels in a row, the pixels between them, and the height of the titles. */
const [COLUMNS, GAP, HEADER] = [3, 16, 44];

/** One standalone SVG of a chart's panels, under its title. */
export function joinPanels(panels: readonly string[], title: string, subtitle: string): string {
  const most = (side: string): number =>
    Math.max(...panels.map((svg) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1])));
  const [cellWidth, cellHeight] = [most('width') + GAP, most('height') + GAP];
  const width = Math.max(Math.min(COLUMNS, panels.length) * cellWidth, 8 * title.length + GAP);
  const height = HEADER + Math.ceil(panels.length / COLUMNS) * cellHeight;
  const placed = panels.map((svg, i) => {
    const [x, y] = [(i % COLUMNS) * cellWidth, HEADER + Math.floor(i / COLUMNS) * cellHeight];
    return html`<g transform="translate(${x + GAP / 2} ${y})">${new Markup(svg)}</g>`;
  });
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif"><rect width="100%" height="100%" fill="white"/><text x="8" y="18" font-size="13" font-weight="bold">${title}</text><text x="8" y="34" font-size="11">${subtitle}</text>${placed}</svg>`
    .source;
}
