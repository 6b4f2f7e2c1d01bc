import type { CompressResult } from '@theta/compress';
import { element } from '../page/dom.js';
import { counted, type ResultView, type Reveal, signatureView, sourceButton } from './parts.js';

/** What is kept of each document, and the tokens that it costs. */
export function contextView(result: CompressResult, reveal: Reveal): ResultView {
  const { text, chunks, cost, originalCost, empty, signature, warnings } = result;
  if (empty) return { error: empty.message };
  const items = chunks.map(({ index, title, text, spans }) =>
    element(
      'li',
      { dir: 'auto' },
      ...(title ? [element('strong', {}, `${title}\n`)] : []),
      element('span', {}, text),
      sourceButton({ ...spans[0], document: index }, reveal),
    ),
  );
  const saved = Math.floor(100 * (1 - cost / originalCost));
  return {
    status: `${cost.toLocaleString('en')} of ${counted(originalCost, 'token')} · ${saved}% saved`,
    output: [element('ol', {}, ...items), signatureView(signature)],
    warnings,
    places: chunks.flatMap(({ index, spans }) =>
      spans.map((span) => ({ ...span, document: index })),
    ),
    copy: text,
  };
}
