import type { BlockKind } from '@theta/core';
import { closest, type Element, find, findAll, named, textOf } from '../tree.js';

const names = (list: string): Set<string> => new Set(list.split(' '));

/** The elements that end the paragraph before them. */
export const BLOCKS: ReadonlySet<string> = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption ' +
    'figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table td th tr ul',
);
const SKIPPED = names(
  'audio button canvas del dialog iframe label menu nav noscript object rp rt s script select ' +
    'strike style svg template textarea title video',
);
const SKIPPED_ROLES = names(
  'banner complementary contentinfo dialog doc-backlink doc-noteref doc-toc menu navigation search',
);
const SKIPPED_CLASSES = names(
  'advert advertisement breadcrumb breadcrumbs byline cookie-banner cookie-notice footer headerlink ' +
    'mw-cite-backlink mw-editsection noprint screen-reader-text sr-only toc visually-hidden',
);
/** Skipped only on wrappers: on a paragraph, such a class may just name its subject. */
const SKIPPED_WRAPPERS = names('comments menu nav navbar navigation sidebar');

const KIND_BY_NAME = new Map<string, BlockKind>([
  ['address', 'boilerplate'],
  ['aside', 'note'],
  ['blockquote', 'quote'],
  ['caption', 'caption'],
  ['figcaption', 'caption'],
  ['li', 'item'],
]);
/** By a whole class name or ARIA role. */
const KIND_BY_LABEL: readonly (readonly [RegExp, BlockKind])[] = [
  [
    / (references?|reflist|refbegin|ref-list|(doc-|ltx_|mso)?bibliography|csl-entry|citation) /,
    'reference',
  ],
  [/ ((doc-)?(foot|end)notes?|msofootnotetext|hatnote|dablink|ambox) /, 'note'],
  [/ ([\w-]*caption([-_][\w-]*)?|(photo|image|img)[-_]*credit|gallerytext) /, 'caption'],
  [/ (infobox|navbox) /, 'table'],
  [/ (gmail_quote|gmail_signature|moz-cite-prefix|moz-signature|yahoo_quoted) /, 'boilerplate'],
];

/** An element's classes and role in lower case, each between spaces. */
export function labelsOf({ attributes }: Element): string {
  return ` ${attributes.class ?? ''} ${attributes.role ?? ''} `.toLowerCase().replace(/\s+/g, ' ');
}

/** Whether an element is hidden, struck out, a footnote's mark, or part of the site around a page. */
export function isSkipped(element: Element): boolean {
  const { name, attributes } = element;
  if (name === 'html' || name === 'body') return false;
  if ((SKIPPED.has(name) && !isControlInText(element)) || SKIPPED_ROLES.has(attributes.role ?? ''))
    return true;
  if (attributes.hidden !== undefined && attributes.hidden !== 'until-found') return true;
  if (/display:\s*none/.test(attributes.style ?? '')) return true;
  if (name === 'footer') return true;
  if (name === 'header' || name === 'aside') return !closest(element, named('article', 'main'));
  if (name === 'sup' || name === 'a') return isNoteMark(element);
  if (!attributes.class && !attributes.id) return false;
  // A manual's section takes its id from its heading, which may be "Navigation".
  const id = name === 'div' && attributes.class !== 'section' ? attributes.id : undefined;
  const labels = `${attributes.class ?? ''} ${id ?? ''}`.split(' ');
  const isMarked = labels.some(
    (label) => SKIPPED_CLASSES.has(label) || (name !== 'p' && SKIPPED_WRAPPERS.has(label)),
  );
  // Some layouts put such a class on the wrapper of the whole page.
  return isMarked && !find(element, named('h1', 'main'));
}

/** A button or a label between two words is part of their sentence: "Click Save to go on." */
function isControlInText(element: Element): boolean {
  if (!/^(button|label)$/.test(element.name)) return false;
  const siblings = element.parent?.children ?? [];
  const at = siblings.length < 100 ? siblings.indexOf(element) : -1;
  const [before, after] = [siblings[at - 1], siblings[at + 1]];
  return (
    typeof before === 'string' &&
    typeof after === 'string' &&
    /\p{L}$/u.test(before.trimEnd().slice(-1)) &&
    after.trim() !== ''
  );
}

function isNoteMark(element: Element): boolean {
  if (element.name === 'a') {
    const isLocal = element.attributes.href?.startsWith('#') ?? false;
    return (
      isLocal &&
      (/^\s*[↩↑^¶#]\W*$/.test(textOf(element)) || find(element, named('sup')) !== undefined) &&
      textOf(element).length < 8
    );
  }
  const link = find(element, named('a'));
  return (
    /reference|footnote|noprint/.test(labelsOf(element)) ||
    (link?.attributes.href?.includes('#') ?? false)
  );
}

/** The kind of the text in a block element, where the element decides it. */
export function kindOf(element: Element): BlockKind | undefined {
  if (/^h[1-6]$/.test(element.name)) return 'heading';
  const labels = labelsOf(element);
  const kind = KIND_BY_LABEL.find(([pattern]) => pattern.test(labels))?.[1];
  // A class such as "reference" may also name the type of a whole page.
  return kind && !find(element, named('h1', 'main', 'article'))
    ? kind
    : KIND_BY_NAME.get(element.name);
}

/** Whether a table holds data. Others lay out a page or a form, and their cells hold paragraphs. */
export function isDataTable(table: Element): boolean {
  if (table.attributes.role === 'presentation' || find(table, named('table', 'h1', 'h2', 'pre')))
    return false;
  const cells = findAll(table, named('td', 'th'));
  const longest = cells.some(named('th')) ? 1000 : 200;
  const hasColumns = cells.length > findAll(table, named('tr')).length;
  return hasColumns && cells.every((cell) => textOf(cell).trim().length <= longest);
}
