import type { Agreement } from '@theta/evaluate';
import { type Chart, renderChart } from '@theta/kit/chart';
import { caption, isTested, label, measuresOf } from './report.js';

type Panels = Extract<Chart, { facet: unknown }>;

/** A row of panels for each judgment and level. */
export function plot(reports: readonly Agreement[]): Promise<string> {
  return renderChart({ padding: 12, spacing: 30, vconcat: reports.map(panels) });
}

/** A panel for each coefficient, with a point and an interval for each scorer, the best on top. */
function panels(report: Agreement): Panels {
  const measures = measuresOf(report);
  const decides = report.settings.coefficient;
  const rows = report.rows.toSorted(
    (a, b) => (b[decides]?.value ?? -2) - (a[decides]?.value ?? -2),
  );
  const values = rows.flatMap((row, rank) => {
    const marked = isTested(report) && row.amongBest;
    return measures.map((name) => ({
      scorer: `${row.scorer}${marked ? ' *' : ''}`,
      rank,
      colour: marked ? '#1f5fa8' : '#6b7684',
      panel: label(name, report),
      value: row[name]?.value,
      ...row[name]?.interval,
    }));
  });
  const [text, ...subtitle] = caption(report);
  const x = {
    type: 'quantitative',
    title: null,
    scale: { zero: false, padding: 8 },
    axis: { tickCount: 4 },
  } as const;
  return {
    title: { text, subtitle, anchor: 'start', fontSize: 13, offset: 12 },
    data: { values },
    facet: {
      column: {
        field: 'panel',
        title: null,
        sort: measures.map((name) => label(name, report)),
        header: { labelFontSize: 12 },
      },
    },
    resolve: { scale: { x: 'independent' } },
    spec: {
      width: 170,
      height: { step: 24 },
      encoding: {
        y: { field: 'scorer', type: 'nominal', title: null, sort: { field: 'rank', op: 'min' } },
        color: { field: 'colour', type: 'nominal', scale: null },
      },
      layer: [
        {
          mark: { type: 'rule', strokeWidth: 2 },
          encoding: { x: { ...x, field: 'low' }, x2: { field: 'high' } },
        },
        {
          mark: { type: 'circle', size: 60, opacity: 1 },
          encoding: { x: { ...x, field: 'value' } },
        },
      ],
    },
  };
}
