import { type ContentUnit, InputError, type Reference } from '@theta/core';
import { attribute, select, type XmlElement } from '../files/xml.js';

/** The name of a reference between two rules, as DUC and TAC pyramids head each one. */
const HEADING = /^-{3,}\n *(\S+) *\n-{3,}\n/gm;

/** A DUCView pyramid: its content units, and the references that were annotated. */
export function readPyramid(
  root: XmlElement,
  place: string,
): { references: Reference[]; pyramid: ContentUnit[] } {
  // A peer's annotation (.pan) wraps its pyramid.
  const top = select(root, 'pyramid')[0] ?? root;
  const text = select(top, 'text', 'line')
    .map((line) => line.text)
    .join('\n');
  const headings = [...text.matchAll(HEADING)];
  const references = headings.map(({ 0: heading, 1: name, index }, i) => ({
    id: name.slice(name.lastIndexOf('.') + 1),
    text: text.slice(index + heading.length, headings[i + 1]?.index).trim(),
  }));
  const pyramid = select(top, 'scu').map((unit, i) => {
    // A reference with several contributors to a unit still counts once.
    const sources = select(unit, 'contributor').map((contributor) => {
      const start = Number(attribute(select(contributor, 'part')[0], 'start'));
      return headings.findLast(({ index }) => index <= start) ?? contributor;
    });
    const id = attribute(unit, 'uid') ?? String(i + 1);
    return { id, label: attribute(unit, 'label') ?? '', weight: new Set(sources).size };
  });
  if (pyramid.length === 0) {
    const cure = 'Give a .pyr file that DUCView saved.';
    throw new InputError('This pyramid has no content units.', { place, cure });
  }
  return { references, pyramid };
}
