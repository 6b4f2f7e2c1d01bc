import { InputError, LimitError } from '@theta/core';
import type { Content, Context, Passage } from '../content.js';
import { decode, decodeMarkup, unixLines } from '../encoding/decode.js';
import { binaryFormatOf, extensionOf, markupOf, startOf } from '../formats.js';
import { passagesOf } from '../html/passages.js';
import { oneLine } from '../strings.js';
import { childrenOf, type Element, findAll, parseTree, textOf } from '../tree.js';
import { damaged, openArchive, type Quota } from './archive.js';
import { child, localName, make, NAMESPACE } from './elements.js';
import { IMPORTED, repair } from './repair.js';
import { toHtml } from './to-html.js';

/** The body and notes of a Word file, with its changes accepted. `quota` is given for an imported file. */
export async function readDocx(
  file: Uint8Array,
  context: Context,
  quota?: Quota,
): Promise<Content> {
  const { place, warn } = context;
  const archive = await openArchive(file, place, quota);
  const main = archive.names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (!main) {
    const cure = 'Unpack it, or save it as .docx, PDF, text or CSV.';
    throw new InputError('This zip archive is not a Word document.', { place, cure });
  }
  const document = await archive.xml(main);
  const body = child(document, 'body');
  if (!document || !body) throw damaged(place);
  const notes = [await archive.xml('word/footnotes.xml'), await archive.xml('word/endnotes.xml')];
  body.children = body.children.concat(notes.flatMap(paragraphsOfNotes));
  const styles = await archive.xml('word/styles.xml');
  const blocks = repair(body, styles, warn);

  const attributes = Object.assign(
    {},
    ...notes.map((root) => root?.attributes),
    document.attributes,
    NAMESPACE,
  );
  const html = await toHtml(
    blocks,
    attributes,
    { styles, numbering: await archive.xml('word/numbering.xml') },
    context,
  );
  const own = passagesOf(parseTree(html, place, 'html'));

  const links = own.some(({ text }) => text.startsWith(IMPORTED))
    ? childrenOf(await archive.xml(`word/_rels/${main.slice(5)}.rels`))
    : [];
  const targets = new Map(
    links.map(({ attributes }) => [IMPORTED + attributes.Id, attributes.Target ?? '']),
  );
  const passages: (readonly Passage[])[] = [];
  for (const passage of own) {
    if (!passage.text.startsWith(IMPORTED)) passages.push([passage]);
    else {
      const target = targets.get(passage.text) ?? '';
      const part = await archive.bytes(target.startsWith('/') ? target.slice(1) : `word/${target}`);
      const read =
        part && !quota ? await readImported(part, target, context, archive.quota) : undefined;
      if (read) passages.push(read);
      else
        warn(
          'A part that was imported from another file was not read. Open it in Word and save it again.',
        );
    }
  }

  const properties = await archive.xml('docProps/core.xml');
  const property = (name: string): string => oneLine(textOf(child(properties, name)));
  const title =
    own.find(({ element }) => element.attributes.class === 'title') ??
    (own[0]?.kind === 'heading' ? own[0] : undefined);
  return {
    title: title?.text,
    metadata: { author: property('creator'), date: property('created') },
    passages: passages.flat(),
  };
}

function paragraphsOfNotes(root: Element | undefined): Element[] {
  const paragraphs = root ? findAll(root, (element) => localName(element) === 'p') : [];
  return paragraphs.map((paragraph) => {
    const runs = childrenOf(paragraph).filter((element) => localName(element) !== 'pPr');
    return make('p', [make('pPr', [make('pStyle', [], 'ThetaNote')]), ...runs]);
  });
}

/**
 * Reads an embedded file (`altChunk`), which Word would convert when the document is next opened.
 */
async function readImported(
  part: Uint8Array,
  name: string,
  context: Context,
  quota: Quota,
): Promise<readonly Passage[] | undefined> {
  const { place } = context;
  try {
    const binary = binaryFormatOf(part);
    if (binary)
      return binary === 'zip' ? (await readDocx(part, context, quota)).passages : undefined;
    const markup = markupOf(startOf(part), extensionOf(name));
    if (markup === 'text')
      return unixLines(await decode(part, place, {}))
        .split('\n')
        .map((line) => ({ kind: 'paragraph', text: oneLine(line) }));
    const html =
      markup === 'email'
        ? (await (await import('postal-mime')).default.parse(part)).html
        : await decodeMarkup(part, place, {});
    return html ? passagesOf(parseTree(html, place, 'html')) : undefined;
  } catch (error) {
    if (error instanceof LimitError) throw error;
    return undefined;
  }
}
