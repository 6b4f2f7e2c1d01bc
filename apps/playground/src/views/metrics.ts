import { element } from '../page/dom.js';
import type { View } from '../page/panel.js';
import type { Evaluation } from '../worker/jobs.js';

/** A table of the metrics' scores. */
export function metricsView(evaluations: readonly Evaluation[]): View {
  const head = ['Metric', 'Score', 'Recall', 'Precision'].map((title) =>
    element('th', { scope: 'col' }, title),
  );
  const rows = evaluations
    .flatMap(({ scores }) => scores)
    .map(({ name, values, about }) =>
      element(
        'tr',
        {},
        element('th', { scope: 'row' }, name),
        ...values.map((value) => element('td', {}, value.toFixed(3))),
        ...(about ? [element('td', { colSpan: 2, className: 'note' }, about)] : []),
      ),
    );
  const parts = [
    element('caption', { className: 'note' }, 'Words are stemmed. ROUGE’s score is its F.'),
    element('thead', { className: 'note' }, element('tr', {}, ...head)),
    element('tbody', {}, ...rows),
  ];
  return {
    output: [element('table', {}, ...parts)],
    warnings: [...new Set(evaluations.flatMap(({ warnings }) => warnings))],
  };
}
