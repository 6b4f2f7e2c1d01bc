import mammoth from 'mammoth';
import type { Context } from '../content.js';
import { checkCount } from '../limits.js';
import { type Element, find, type Node, serialize, textOf } from '../tree.js';
import { damaged, pack } from './archive.js';
import { child, localName, make } from './elements.js';

/** Word translates the ids of its styles, but not their names. The classes are those of `html/roles.ts`. */
const STYLE_MAP = [
  "p[style-name='Title'] => h1.title:fresh",
  'p.Title => h1.title:fresh',
  "p[style-name='Subtitle'] => h2:fresh",
  ...['Author', 'Date', 'Signature'].map((name) => `p[style-name='${name}'] => address:fresh`),
  ...['toc', 'Contents', 'table of figures', 'index '].map(
    (name) => `p[style-name^='${name}'] => nav:fresh`,
  ),
  ...Array.from('123456789', (level) => `p.TOC${level} => nav:fresh`),
  ...['caption', 'Image Caption', 'Table Caption'].map(
    (name) => `p[style-name='${name}'] => figcaption:fresh`,
  ),
  ...['Quote', 'Intense Quote', 'Block Text', 'Quotations', 'Block Quotation'].map(
    (name) => `p[style-name='${name}'] => blockquote:fresh`,
  ),
  ...['Source Code', 'Code', 'HTML Preformatted', 'Preformatted Text'].map(
    (name) => `p[style-name='${name}'] => pre:separator('\\n')`,
  ),
  ...['Bibliography', 'EndNote Bibliography'].map(
    (name) => `p[style-name^='${name}'] => p.bibliography:fresh`,
  ),
  'p.ThetaNote => p.footnote:fresh',
];

/** mammoth needs about 2 kB of memory for an element, so it gets about this many characters at a time. */
const BATCH = 1_000_000;
const MOST_TAGS = 800_000;

/**
 * Converts the paragraphs and tables of a body. mammoth only gets archives rebuilt from parts that
 * passed the size limits.
 */
export async function toHtml(
  blocks: readonly Node[],
  namespaces: Element['attributes'],
  definitions: Readonly<Record<'styles' | 'numbering', Element | undefined>>,
  { place, warn }: Context,
): Promise<string> {
  const shared = Object.entries(definitions).flatMap(([name, root]) =>
    root ? [[`word/${name}.xml`, serialize(root)]] : [],
  );
  const sharedXml = shared.join();
  let html = '';
  for (const batch of batches(blocks, BATCH + sharedXml.length)) {
    const document = { ...make('document', [make('body', batch)]), attributes: namespaces };
    const xml = serialize(document);
    checkCount(
      xml + sharedXml,
      /</g,
      'tags in one paragraph, row or style sheet',
      MOST_TAGS,
      place,
    );
    const arrayBuffer = await pack({ ...Object.fromEntries(shared), 'word/document.xml': xml });
    // mammoth's Node build takes `buffer`, and its browser build `arrayBuffer`.
    const input = { buffer: arrayBuffer, arrayBuffer };
    const { value, messages } = await mammoth
      .convertToHtml(input, { styleMap: STYLE_MAP })
      .catch((cause) => Promise.reject(damaged(place, cause)));
    html += value;
    const ignored = new Set(
      messages.map(({ message }) => /element was ignored: .*?(\w+)$/.exec(message)?.[1]),
    );
    if (
      find(document, (element) => ignored.has(localName(element)) && textOf(element).trim() !== '')
    )
      warn('Text in an element of an unknown kind was not read.');
    if (messages.some(({ message }) => message.includes('w:sym')))
      warn('A symbol in an unknown font was not read.');
  }
  return html;
}

function* batches(blocks: readonly Node[], most: number): Generator<Node[]> {
  let [batch, size]: [Node[], number] = [[], 0];
  for (const block of blocks) {
    batch.push(block);
    size += serialize(block).length;
    // mammoth merges a paragraph whose mark was deleted into the next, so a batch must not end on
    // one.
    if (size < most || (typeof block === 'object' && child(block, 'pPr', 'rPr', 'del'))) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield [...batch, make('p')];
}
