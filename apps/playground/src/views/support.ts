import type { Measurement, SentenceSupport } from '@theta/core';
import { element } from '../page/dom.js';
import { counted, type ResultView, type Reveal, sourceButton } from './parts.js';

const CAVEAT =
  'This compares words, numbers, names and negations. A sound paraphrase scores well under 1, and a subtle error can pass.';

/** A checked summary: each sentence with its unsupported words marked, above its nearest source. */
export function supportView(
  { score, support = [], warnings }: Measurement,
  reveal: Reveal,
): ResultView {
  const doubted = support.filter(({ unsupported }) => unsupported.length > 0).length;
  const items = support.map((sentence) => sentenceView(sentence, reveal));
  return {
    status: `Score ${score.toFixed(2)} of 1 · unsupported words in ${doubted} of ${counted(support.length, 'sentence')}`,
    output: [element('ol', {}, ...items), element('p', { className: 'note' }, CAVEAT)],
    warnings,
    places: support.flatMap(({ evidence }) => evidence.slice(0, 1)),
    summary: support.map(({ text }) => text).join('\n'),
  };
}

function sentenceView(
  { text, start, unsupported, evidence }: SentenceSupport,
  reveal: Reveal,
): HTMLElement {
  const line = element('span', {});
  let cursor = 0;
  for (const words of unsupported) {
    line.append(
      text.slice(cursor, words.start - start),
      element('mark', { className: 'doubt', title: words.reason }, words.text),
    );
    cursor = words.end - start;
  }
  line.append(text.slice(cursor));
  const reasons = unsupported.map((words) =>
    element('p', { className: 'reason' }, `"${words.text}":  ${words.reason}`),
  );
  const [nearest] = evidence;
  const source = nearest
    ? element('blockquote', { className: 'note' }, nearest.text, sourceButton(nearest, reveal))
    : element('p', { className: 'note' }, 'No sentence of the documents is like it.');
  return element(
    'li',
    { dir: 'auto', className: unsupported.length > 0 ? 'doubted' : 'supported' },
    line,
    ...reasons,
    source,
  );
}
