import { InputError } from '@theta/core';
import { unixLines } from '@theta/readers';
import { limits, tooDeep, tooMany } from '../limits.js';

type Attributes = Readonly<Record<string, string | undefined>>;

/** Receives the events of an XML parse, in order. */
interface XmlVisitor {
  open(name: string, attributes: Attributes, line: number): void;
  text(text: string): void;
  close(name: string): void;
}

/** An element, with its name in lower case. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly line: number;
  readonly children: XmlElement[];
  text: string;
}

/** Walks well-formed XML. A DTD is skipped, so no entity that it declares is ever expanded. */
async function walkXml(xml: string, name: string, visitor: XmlVisitor): Promise<void> {
  const { default: sax } = await import('sax');
  const parser = sax.parser(true);
  const place = (): string => `${name}:${parser.line + 1}`;
  let [depth, elements] = [0, 0];
  parser.onopentag = (tag) => {
    if (++depth > limits.nesting) throw tooDeep(place());
    if (++elements > limits.elements) throw tooMany('elements', limits.elements, name);
    visitor.open(tag.name, tag.attributes as Attributes, parser.line + 1);
  };
  parser.onclosetag = (tag) => {
    depth--;
    visitor.close(tag);
  };
  parser.ontext = parser.oncdata = visitor.text;
  parser.onerror = (cause) => {
    const reason = cause.message.split('\n')[0].slice(0, 80);
    const cure = /entity/.test(reason)
      ? 'Write "&" as "&amp;". Entities that a DTD declares are never expanded.'
      : 'Check that the file is whole.';
    throw new InputError(`This is not well-formed XML (${reason}).`, { place: place(), cure });
  };
  parser.write(unixLines(xml)).close();
}

/** The root element. */
export async function parseXml(xml: string, name: string): Promise<XmlElement> {
  const top: XmlElement = { name: '', attributes: {}, line: 1, children: [], text: '' };
  const open = [top];
  await walkXml(xml, name, {
    open(tag, attributes, line) {
      const element = { name: tag.toLowerCase(), attributes, line, children: [], text: '' };
      open[open.length - 1].children.push(element);
      open.push(element);
    },
    text(text) {
      open[open.length - 1].text += text;
    },
    close: () => open.pop(),
  });
  return top.children[0] ?? top;
}

/** The elements that a path of names leads to. */
export function select(element: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((one) => one.name === name)),
    [element],
  );
}

/** An attribute's value, whatever the case of its name. */
export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
}
