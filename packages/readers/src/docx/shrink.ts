// Removes the elements that do not affect the text (most of them), since mammoth is slow per
// element.
import { childrenOf, type Element, type Node, textOf } from '../tree.js';
import { localName, run } from './elements.js';

/** The properties that change the text or its kind. */
const MEANINGFUL = new Set(['pStyle', 'numPr', 'del', 'strike', 'vertAlign']);
const MOST_ROWS = 500;

/** The properties of a paragraph or a run, without fonts, colours and spacing. */
export function withoutFormatting(properties: Element): Element[] {
  const children = childrenOf(properties).flatMap((one) => {
    if (localName(one) === 'rPr') return withoutFormatting(one);
    return MEANINGFUL.has(localName(one)) ? one : [];
  });
  return children.length > 0 ? [{ ...properties, children }] : [];
}

/** A paragraph's children, with adjacent runs of plain text merged. */
export function joinRuns(children: readonly Node[]): Node[] {
  const joined: Node[] = [];
  let text = '';
  for (const child of children) {
    if (typeof child === 'string') continue;
    if (localName(child) === 'r' && childrenOf(child).every((one) => localName(one) === 't')) {
      text += childrenOf(child).map(textOf).join('');
    } else {
      joined.push(...(text ? [run(text), child] : [child]));
      text = '';
    }
  }
  return text ? [...joined, run(text)] : joined;
}

/** Splits a long table into several, so that it can be converted in batches. */
export function inPieces(table: Element): Element[] {
  const rows = childrenOf(table);
  return Array.from({ length: Math.ceil(rows.length / MOST_ROWS) }, (_, i) => ({
    ...table,
    children: rows.slice(i * MOST_ROWS, (i + 1) * MOST_ROWS),
  }));
}
