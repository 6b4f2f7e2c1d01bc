import type { SummaryResult } from '@theta/summarize';
import { element } from '../page/dom.js';
import { counted, type ResultView, type Reveal, signatureView, sourceButton } from './parts.js';

/** A summary whose sentences each lead to their place in the sources. */
export function summaryView(result: SummaryResult, reveal: Reveal): ResultView {
  const { text, sentences, sentencesRead, words, score, proved, signature, warnings } = result;
  const places = sentences.map(({ documentIndex, start, end }) => ({
    document: documentIndex,
    start,
    end,
  }));
  // The lines of the text name their speakers.
  const items = text
    .split('\n')
    .slice(0, sentences.length)
    .map((line, i) => {
      const { page, time, section } = sentences[i];
      const where = page ? `p. ${page}` : time === undefined ? undefined : clock(time);
      return element(
        'li',
        { dir: 'auto' },
        element('span', {}, line),
        sourceButton(places[i], reveal, where, section),
      );
    });
  const facts = [
    `${sentences.length} of ${counted(sentencesRead, 'sentence')}`,
    counted(words, 'word'),
    `θ = ${Number(score.toPrecision(4))}${proved ? ', proved optimal' : ''}`,
  ];
  const output = [element('ol', { lang: result.language }, ...items), signatureView(signature)];
  return { status: facts.join(' · '), output, warnings, places, copy: text, summary: text };
}

function clock(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(Math.floor(part % 60)).padStart(2, '0');
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
