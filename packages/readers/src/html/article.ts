import { isContent } from '@theta/core';
import { characters, commonest } from '../commonest.js';
import { endsSentence, lengthOf } from '../strings.js';
import { closest, type Element, named } from '../tree.js';
import type { HtmlPassage } from './passages.js';

/** The classes and ids of boxes that sites put in and around an article. */
const PROMOTION =
  /related[-_]*(stor|post|article|link|content|news)|newsletter|subscribe|signup|author[-_]*(bio|box|info)|(^|[-_ ])(ads?|promo|share|sharing|comments)([-_ ]|$)/i;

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
  // The element that holds most of the text, and those around it, are the article whatever their class.
  const core = commonest(body, ({ element }) => element.parent, characters);
  const around = new Set<Element>();
  for (let element = core; element; element = element.parent) around.add(element);
  const article = closest(core, named('article', 'main'));
  const isInArticle = (element: Element): boolean =>
    closest(element, (one) => one === article) === article;

  function isInPromotion({ element }: HtmlPassage): boolean {
    const box = closest(
      element.parent,
      (one) => around.has(one) || PROMOTION.test(`${one.attributes.class} ${one.attributes.id}`),
    );
    return box !== undefined && !around.has(box) && pathOf(element.parent) !== pathOf(core);
  }

  function belongs(passage: HtmlPassage): boolean {
    const { element, linked } = passage;
    if (chosen.has(element)) return true;
    if (!isSentence(passage) || closest(element, named('article', 'main')) !== article)
      return false;
    if (paths.has(pathOf(element.parent)) && /^(p|pre)$/.test(element.name)) return true;
    return article !== undefined && element.name === 'p' && linked < 0.5 && !isInPromotion(passage);
  }

  // Outside the range of the article's `p` elements, short loose text and text outside the article
  // are widgets.
  const paragraphs = body.filter(({ element }) => element.name === 'p' && isInArticle(element));
  const isTagged = lengthOf(paragraphs) > 0.8 * lengthOf(body);
  const [start, end] = [0, paragraphs.length - 1].map((i) => page.indexOf(paragraphs[i]));
  function isWidget({ kind, text, element }: HtmlPassage, i: number): boolean {
    if (!isTagged || kind !== 'paragraph' || (i >= start && i <= end)) return false;
    return (i > end && !isInArticle(element)) || (element.name !== 'p' && text.length < 40);
  }

  const kept = page.map(belongs);
  let first = kept.indexOf(true);
  if (first < 0) return [];
  while (page[first - 1]?.kind === 'heading') first--;
  return page.slice(first, kept.lastIndexOf(true) + 1).map((passage, i) => {
    if (!isContent(passage)) return passage;
    const isProse =
      kept[first + i] || ((isSentence(passage) || passage.kind === 'item') && passage.linked < 0.5);
    return isProse && !isInPromotion(passage) && !isWidget(passage, first + i)
      ? passage
      : { ...passage, kind: 'boilerplate' };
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
