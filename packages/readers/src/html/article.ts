import { isContent } from '@theta/core';
import { endsSentence } from '../strings.js';
import { closest, type Element, named } from '../tree.js';
import type { HtmlPassage } from './passages.js';

/** The classes and ids of boxes that sites put in and around an article. */
const PROMOTION =
  /related(?![-_ ]?work)|newsletter|subscri|promo|sponsor|shar(e|ing)|comment|author|teaser|recommend|signup|(^|[-_ ])ads?([-_ ]|$)/i;

/**
 * The passages of a page's article. Readability's choice shows where the article is, but it leaves
 * out paragraphs for their class, their links or their wrapper, so those that belong are put back.
 */
export function articleOf(
  page: readonly HtmlPassage[],
  chosen: ReadonlySet<Element>,
): HtmlPassage[] {
  const body = page.filter((passage) => chosen.has(passage.element) && isSentence(passage));
  const pathOf = pathFinder();
  const paths = new Set(body.map(({ element }) => pathOf(element.parent)));
  const articles = new Set(body.map(({ element }) => closest(element, named('article', 'main'))));
  const ancestors = new Set<Element>();
  for (const { element } of body)
    closest(element.parent, (one) => ancestors.has(one) || !ancestors.add(one));

  const isInPromotion = ({ element }: HtmlPassage): boolean => {
    const box = closest(
      element.parent,
      (one) => ancestors.has(one) || PROMOTION.test(`${one.attributes.class} ${one.attributes.id}`),
    );
    return box !== undefined && !ancestors.has(box);
  };
  const belongs = (passage: HtmlPassage): boolean => {
    const { element, linked } = passage;
    if (chosen.has(element)) return true;
    if (!isSentence(passage)) return false;
    const article = closest(element, named('article', 'main'));
    if (!articles.has(article)) return false;
    if (paths.has(pathOf(element.parent)) && /^(p|pre)$/.test(element.name)) return true;
    return article !== undefined && element.name === 'p' && linked < 0.5 && !isInPromotion(passage);
  };

  // Where the article is in `p` elements, a line of loose text before or after them is a widget's.
  const isTagged = body.filter(({ element }) => element.name === 'p').length > 0.75 * body.length;
  const inParagraphs = page.map(
    (passage) => chosen.has(passage.element) && passage.element.name === 'p' && isSentence(passage),
  );
  const [start, end] = [inParagraphs.indexOf(true), inParagraphs.lastIndexOf(true)];
  const isLabel = ({ kind, text, element }: HtmlPassage, i: number): boolean =>
    isTagged &&
    kind === 'paragraph' &&
    element.name !== 'p' &&
    text.length < 40 &&
    (i < start || i > end);

  const kept = page.map(belongs);
  let first = kept.indexOf(true);
  if (first < 0) return [];
  while (page[first - 1]?.kind === 'heading') first--;
  return page.slice(first, kept.lastIndexOf(true) + 1).map((passage, i) => {
    if (!isContent(passage)) return passage;
    if (isLabel(passage, first + i)) return { ...passage, kind: 'boilerplate' };
    if (kept[first + i]) return passage;
    const isProse = (isSentence(passage) || passage.kind === 'item') && passage.linked < 0.5;
    return isProse && !isInPromotion(passage) ? passage : { ...passage, kind: 'boilerplate' };
  });
}

/** Whether a passage is running text, and not a label or a link. */
export function isSentence(passage: HtmlPassage): boolean {
  const { length } = passage.text;
  return isContent(passage) && (length > 200 || (length > 20 && endsSentence(passage.text)));
}

/** Gives elements the same number if they and their ancestors have the same names and classes. */
function pathFinder(): (element: Element | undefined) => number {
  const [byElement, byPath] = [new Map<Element, number>(), new Map<string, number>()];
  return function pathOf(element): number {
    if (!element) return -1;
    let number = byElement.get(element);
    if (number === undefined) {
      const { class: classes = '', id = '' } = element.attributes;
      const path = `${pathOf(element.parent)} ${element.name} ${(classes || id).replace(/\d+/g, '')}`;
      number = byPath.get(path) ?? byPath.size;
      byPath.set(path, number);
      byElement.set(element, number);
    }
    return number;
  };
}
