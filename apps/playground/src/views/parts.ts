import type { Place } from '../page/documents.js';
import { element } from '../page/dom.js';
import type { View } from '../page/panel.js';

/** A job's result, with the places in the documents that it draws on. */
export interface ResultView extends View {
  readonly places?: readonly Place[];
  /** The summary that the metrics score. */
  readonly summary?: string;
}

/** Scrolls the documents to a place. */
export type Reveal = (place: Place) => void;

/** A button that scrolls to a place. Its label is CSS content, so copying a selection omits it. */
export function sourceButton(
  place: Place,
  reveal: Reveal,
  ...details: (string | undefined)[]
): HTMLElement {
  const label = [`Document ${place.document + 1}`, ...details].filter(Boolean).join(' · ');
  const button = element('button', {
    type: 'button',
    className: 'link source',
    lang: 'en',
    ariaLabel: `Show in ${label}`,
    onclick: () => reveal(place),
  });
  button.dataset.label = label;
  return button;
}

/** The settings and version behind a result, folded away. */
export function signatureView(signature: string): HTMLElement {
  return element(
    'details',
    { className: 'note' },
    element('summary', {}, 'Signature'),
    element('code', {}, signature),
  );
}

/** "1 word", "1,200 words". */
export function counted(count: number, thing: string): string {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
}
