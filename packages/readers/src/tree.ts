import { escapeUTF8 } from 'entities/escape';
import { Parser } from 'htmlparser2';
import { documentLimits, tooDeep, tooMany } from './limits.js';

/** An element of HTML or XML. It is much smaller than a DOM's, so that the limits fit in memory. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent?: Element;
  children: Node[];
}

/** An element, or text. */
export type Node = Element | string;

/** A nameless element that holds the parsed source. No entity that a DTD declares is expanded. */
export function parseTree(source: string, place: string, syntax: 'html' | 'xml'): Element {
  const root: Element = { name: '', attributes: {}, children: [] };
  const open = [root];
  let count = 0;
  const handlers = {
    onopentag(name: string, attributes: Element['attributes']): void {
      if (++count > documentLimits.elements)
        throw tooMany('elements', documentLimits.elements, place);
      if (open.length > documentLimits.nesting) throw tooDeep(place);
      const parent = open[open.length - 1];
      const element = { name, attributes, parent, children: [] };
      parent.children.push(element);
      open.push(element);
    },
    ontext(text: string): void {
      const { children } = open[open.length - 1];
      if (typeof children.at(-1) === 'string') children[children.length - 1] += text;
      else children.push(text);
    },
    onclosetag(): void {
      if (open.length > 1) open.pop();
    },
  };
  new Parser(handlers, { xmlMode: syntax === 'xml', recognizeSelfClosing: true }).end(source);
  return root;
}

/** The markup of a node, with every element closed. */
export function serialize(node: Node): string {
  if (typeof node === 'string') return escapeUTF8(node);
  const inside = node.children.map(serialize).join('');
  if (node.name === '') return inside;
  const attributes = Object.entries(node.attributes).map(
    ([name, value = '']) => ` ${name}="${escapeUTF8(value)}"`,
  );
  return `<${node.name}${attributes.join('')}${node.name === 'br' ? '/>' : `>${inside}</${node.name}>`}`;
}

/** All the text in a node. */
export function textOf(node: Node | undefined): string {
  return typeof node === 'object' ? node.children.map(textOf).join('') : (node ?? '');
}

/** An element's children, without the text between them. */
export function childrenOf(element: Element | undefined): Element[] {
  return element?.children.filter((child) => typeof child !== 'string') ?? [];
}

/** The first descendant that passes `test`. */
export function find(element: Element, test: (element: Element) => boolean): Element | undefined {
  for (const child of element.children) {
    const found = typeof child !== 'string' && (test(child) ? child : find(child, test));
    if (found) return found;
  }
  return undefined;
}

/** The outermost descendants that pass `test`. */
export function findAll(element: Element, test: (element: Element) => boolean): Element[] {
  return childrenOf(element).flatMap((child) => (test(child) ? child : findAll(child, test)));
}

/** The element itself or its nearest ancestor that passes `test`. */
export function closest(
  element: Element | undefined,
  test: (element: Element) => boolean,
): Element | undefined {
  return element && (test(element) ? element : closest(element.parent, test));
}

/** A test for elements of these names. */
export function named(...names: string[]): (element: Element) => boolean {
  return ({ name }) => names.includes(name);
}
