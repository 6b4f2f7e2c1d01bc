import { childrenOf, type Element, type Node } from '../tree.js';

/** The prefix of the elements that are made here. A file may give Word's namespace any other. */
export const NAMESPACE: Readonly<Record<string, string>> = {
  'xmlns:made': 'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
};

/** An element's name without its prefix. */
export function localName({ name }: Pick<Element, 'name'>): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The element that a path of local names leads to. */
export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce(
    (parent, name) => childrenOf(parent).find((one) => localName(one) === name),
    element,
  );
}

/** An attribute's value, whatever its prefix. */
export function attribute(element: Element | undefined, name = 'val'): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(
    ([key]) => localName({ name: key }) === name,
  )?.[1];
}

/** Whether a property such as `vanish` is present and not switched off. */
export function isOn(property: Element | undefined): boolean {
  return property !== undefined && !/^(0|false|off|none)$/.test(attribute(property) ?? '');
}

/** A new element of Word's namespace. */
export function make(name: string, children: Node[] = [], value?: string): Element {
  return { name: `made:${name}`, attributes: value ? { 'made:val': value } : {}, children };
}

/** A new run of text. */
export function run(text: string): Element {
  return make('r', [make('t', [text])]);
}
