// A figure's panels as Vega-Lite specifications. Each is narrow enough for a phone.
import type { Chart } from '@theta/kit/chart';
import type { Figure, Point } from '../results.js';

const BLUE = '#1f5fa8';
const COLOURS = [BLUE, '#e07b00', '#2b9a66', '#c83e4d', '#8458b3', '#8c6d46', '#5b6673'];

const DOT = { type: 'circle', size: 14, opacity: 0.45, color: BLUE, aria: false };

const ZERO_LINE = { condition: { test: 'datum.value === 0', value: '#5b6673' }, value: '#eceff2' };

const quantity = (field: string, title?: string | null, more: object = {}): object => ({
  ...{ field, title, type: 'quantitative', scale: { zero: false } },
  ...more,
});
const name = (field: string, axis: object = {}): object => ({
  ...{ field, type: 'nominal', title: null, sort: null },
  axis: { labelLimit: 170, ...axis },
});

function distinct<Field extends keyof Point>(
  points: readonly Point[],
  field: Field,
): Point[Field][] {
  return [...new Set(points.map((point) => point[field]))].filter((one) => one !== undefined);
}

function colourOf({ points, chart }: Figure): object {
  const domain = distinct(points, 'series');
  // Sort the series, since their ranked order differs between data sets and colours should not.
  if (chart === 'intervals') domain.sort();
  if (domain.length < 2) return { value: BLUE };
  const legend = { title: null, orient: 'top', columns: 2, symbolOpacity: 1 };
  return { field: 'series', type: 'nominal', scale: { domain, range: COLOURS }, legend };
}

/** A scale that covers the points of all of a figure's panels. */
function extent(points: readonly Point[], field: 'x' | 'y' | 'value'): { domain: number[] } {
  const values = points.map((point) => Number(point[field]));
  return { domain: [Math.min(...values), Math.max(...values)] };
}

/** A plot for each series, with the other series in grey behind it, so that no line is hidden. */
function smallMultiples({ points, x, y }: Figure, encoding: object): object {
  const sort = distinct(points, 'series');
  const [columns, width] = sort.length > 1 ? [2, 145] : [1, 280];
  const others = points.map(({ x, y, series }) => ({ x, y, other: series }));
  const title = [`↑ ${y}`, `→ ${x}`];
  const header = {
    labelFontSize: 11,
    labelLimit: width + 10,
    labelPadding: 2,
    titleFontWeight: 'normal',
    titleFontSize: 11,
    titleLimit: 350,
  };
  const plot = {
    width,
    height: 0.6 * width,
    encoding,
    layer: [
      {
        data: { values: others },
        mark: { type: 'line', color: '#ccd2d9', strokeWidth: 1, aria: false },
        encoding: { detail: { field: 'other' } },
      },
      { mark: { type: 'line', color: BLUE, point: { size: 16, color: BLUE, aria: false } } },
    ],
  };
  const facet = { field: 'series', sort, header, title };
  const values = points.map((point) => ({ series: '', ...point }));
  return { data: { values }, facet, columns, spacing: 10, spec: plot };
}

/** One panel of each kind of chart. It is given its own points, and those of all panels. */
const panels: Record<Figure['chart'], (figure: Figure, all: readonly Point[]) => object> = {
  intervals: (figure) => ({
    width: 190,
    height: { step: 16 },
    encoding: {
      y: name('y', { grid: true, ticks: false, labelPadding: 6 }),
      color: colourOf(figure),
    },
    layer: [
      {
        mark: { type: 'point', filled: true, size: 55, opacity: 1 },
        encoding: {
          x: quantity('x', figure.x, {
            axis: { tickCount: 4, labelFlush: false, gridColor: ZERO_LINE },
          }),
        },
      },
      {
        transform: [{ filter: { field: 'low', valid: true } }],
        mark: { type: 'rule', strokeWidth: 1.5 },
        encoding: { x: quantity('low', figure.x), x2: { field: 'high' } },
      },
    ],
  }),
  bars: (figure) => ({
    width: 240,
    height: { step: 7 },
    mark: 'bar',
    encoding: {
      y: name('x'),
      yOffset: { field: 'series' },
      x: quantity('y', figure.y, { scale: { zero: true }, axis: { tickCount: 4 } }),
      color: colourOf(figure),
    },
  }),
  lines: (figure) =>
    smallMultiples(figure, {
      x: quantity('x', null, { scale: { domain: [0, 1] }, axis: { tickCount: 2 } }),
      y: quantity('y', null, { scale: { zero: true }, axis: { tickCount: 4 } }),
    }),
  curves: (figure) =>
    smallMultiples(figure, {
      x: quantity('x', null, {
        scale: { type: 'log', nice: false, padding: 6 },
        axis: { tickCount: 2, grid: false, format: '~r', labelOverlap: 'greedy' },
      }),
      y: quantity('y', null, { axis: { tickCount: 4 } }),
    }),
  matrix({ points }) {
    // Vega-Lite misplaces sorted facets that have empty cells, so a letter gives each its place.
    const lettered = (field: 'row' | 'column', point: Point): string =>
      String.fromCharCode(65 + distinct(points, field).indexOf(point[field])) + point[field];
    const facet = (field: string, orient: string): object => ({
      ...{ field, title: null },
      header: { orient, labelFontSize: 11, labelPadding: 2, labelExpr: 'slice(datum.value, 1)' },
    });
    const axis = (field: string): object =>
      quantity(field, null, { axis: null, scale: { domain: [-3, 3], clamp: true } });
    const size = Math.floor(310 / distinct(points, 'column').length);
    const values = points.map((point) => {
      return { ...point, row: lettered('row', point), column: lettered('column', point) };
    });
    return {
      data: { values },
      facet: { row: facet('row', 'left'), column: facet('column', 'bottom') },
      spacing: 4,
      spec: {
        ...{ width: size, height: size, view: { stroke: '#dde1e6' } },
        layer: [
          { mark: { ...DOT, size: 8 }, encoding: { x: axis('x'), y: axis('y') } },
          {
            transform: [{ filter: { field: 'value', valid: true } }],
            mark: { type: 'text', x: 3, y: 9, align: 'left', fontWeight: 'bold' },
            encoding: { text: { field: 'value', format: '.2f' } },
          },
        ],
      },
    };
  },
  scatter: (figure, all) => ({
    width: 220,
    height: 200,
    mark: DOT,
    encoding: {
      x: quantity('x', figure.x, { scale: extent(all, 'x'), axis: { tickCount: 4 } }),
      y: quantity('y', figure.y, { scale: extent(all, 'y') }),
    },
  }),
  grid: () => ({
    width: { step: 46 },
    height: { step: 32 },
    encoding: { x: name('x', { labelAngle: -35 }), y: name('y') },
    layer: [
      {
        mark: { type: 'rect', stroke: 'white' },
        encoding: {
          color: quantity('value', 'τ', {
            scale: { scheme: 'redblue', domain: [-1, 1] },
            legend: null,
          }),
        },
      },
      {
        mark: 'text',
        encoding: {
          text: { field: 'value', format: '.2f' },
          color: { condition: { test: 'abs(datum.value) > 0.6', value: 'white' }, value: 'black' },
        },
      },
    ],
  }),
  surface(figure, all) {
    // Cells are evenly spaced, so every fifth label is enough.
    const axis = (field: 'x' | 'y'): object => ({
      ...{ field, type: 'ordinal', title: figure[field] },
      sort: field === 'y' ? 'descending' : 'ascending',
      axis: {
        ...{ format: '.2f', formatType: 'number', labelAngle: 0 },
        values: distinct(figure.points, field).filter((_, i) => i % 5 === 0),
      },
    });
    const scale = { scheme: 'redblue', reverse: true, domainMid: 0, ...extent(all, 'value') };
    return {
      width: 176,
      height: 176,
      mark: { type: 'rect', aria: false },
      encoding: {
        x: axis('x'),
        y: axis('y'),
        color: quantity('value', 'θ (z)', { scale }),
      },
    };
  },
};

/** A specification for each of the figure's panels. The data is inline, so drawing loads nothing. */
export function toPanels(figure: Figure): Chart[] {
  const names = distinct(figure.points, 'panel');
  return (names.length > 0 ? names : [undefined]).map((text) => {
    const points = figure.points.filter(({ panel }) => panel === text);
    return {
      ...(text && { title: { text, fontSize: 12 } }),
      padding: 4,
      data: { values: points.map((point) => ({ ...point })) },
      ...panels[figure.chart]({ ...figure, points }, figure.points),
    } as Chart;
  });
}
