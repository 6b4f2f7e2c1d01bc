import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom/worker';
import type { Content, Context } from '../content.js';
import { lengthOf, oneLine } from '../strings.js';
import {
  closest,
  type Element,
  find,
  findAll,
  type Node,
  named,
  parseTree,
  serialize,
  textOf,
} from '../tree.js';
import { articleOf, isSentence } from './article.js';
import { type HtmlPassage, passagesOf } from './passages.js';

/** Readability takes superlinear time, so it is skipped for a page whose `costOf` is higher. */
const MOST_COST = 5_000_000;

/** The article of a web page. Nothing is run or fetched. */
export function readHtml(html: string, { place, warn }: Context): Content {
  const root = parseTree(html, place, 'html');
  const metas = findAll(root, named('meta'));
  const meta = (...names: string[]): string | undefined =>
    names
      .map((name) =>
        metas.find(
          ({ attributes }) => (attributes.property ?? attributes.name)?.toLowerCase() === name,
        ),
      )
      .map((element) => oneLine(element?.attributes.content ?? ''))
      .find(Boolean);
  const tab = oneLine(
    textOf(find(root, (element) => element.name === 'title' && !closest(element, named('svg')))),
  );
  const metadata = {
    author: meta('author', 'citation_author', 'dc.creator'),
    date: meta('article:published_time', 'citation_publication_date', 'date', 'dc.date'),
    site: meta('og:site_name'),
    language: find(root, named('html'))?.attributes.lang,
  };
  const hasScripts = find(root, named('script', 'iframe', 'frame')) !== undefined;

  const page = passagesOf(root);
  const title = titleOf(page, meta('citation_title', 'og:title', 'twitter:title'), tab);
  const article = articleOf(page, chosenByReadability(root, page));
  const [found, all] = [article, page].map((passages) => lengthOf(passages.filter(isSentence)));
  const isFound = found > 0 && found >= all / 4;
  if (hasScripts && all < 100 && html.length > 20 * lengthOf(page)) {
    warn(
      'No article was found. If a script loads it, save the page from a browser once it is shown.',
    );
  } else if (!isFound && all > 0) {
    warn('No article was found, so the whole page was read.');
  }
  return { title, metadata, passages: isFound ? article : page };
}

/** The article's own heading, else the page's declared title without the name of its site. */
function titleOf(
  page: readonly HtmlPassage[],
  declared: string | undefined,
  tab: string,
): string | undefined {
  const headings = page.filter(({ kind, level = 0 }) => kind === 'heading' && level <= 3);
  const top = headings.filter(({ level }) => level === 1);
  const own = top.filter(({ element }) => closest(element, named('article', 'main')));
  if (own.length === 1) return own[0].text;
  const full = declared ?? tab;
  const parts = full.slice(0, 500).split(/ [-|–—·»] | :: |[_|](?=\P{ASCII})/u);
  const longest = parts.reduce((best, part) => (part.length > best.length ? part : best));
  // Where the title repeats both the site's heading and the article's, the site's comes first.
  const repeated = headings.filter(
    ({ text, level }) =>
      parts.includes(text) || (level === 1 && full.includes(text) && text.length > full.length / 3),
  );
  const isSite = (text: string): boolean =>
    repeated.length < 2 && parts.length > 1 && text === parts.at(-1);
  const only = top.length === 1 && !declared ? top[0] : undefined;
  const heading = repeated[1] ?? repeated[0] ?? only;
  const short = parts.length > 1 ? full.slice(0, full.indexOf(longest) + longest.length) : full;
  return heading && !isSite(heading.text) ? heading.text : short || top[0]?.text;
}

/**
 * The elements whose text Mozilla's Readability keeps. It rebuilds the tree, so each element is
 * tracked by a number inserted into its text.
 */
function chosenByReadability(root: Element, page: readonly HtmlPassage[]): Set<Element> {
  const elements = [...new Set(page.map(({ element }) => element))];
  if (costOf(root, 0) > MOST_COST) return new Set();
  for (const [i, element] of elements.entries()) element.children.unshift(`\ue000${i}\ue000`);
  try {
    // Unlike a browser, this parser does not supply the elements that HTML may leave out.
    const body = serialize(root).replace(/<\/?(html|head|body|meta|link)\b[^<>]*>/g, '');
    const { document } = parseHTML(`<html><body>${body}</body></html>`);
    const text = new Readability(document, { serializer: () => '' }).parse()?.textContent ?? '';
    return new Set(Array.from(text.matchAll(/\ue000(\d+)\ue000/g), ([, i]) => elements[Number(i)]));
  } catch {
    return new Set(); // It fails on some odd trees, and then the whole page is read.
  }
}

/** Roughly the work of Readability, which measures each node once for every pair of its ancestors. */
function costOf(node: Node, depth: number): number {
  if (typeof node === 'string') return (node.length * depth ** 2) / 500;
  return node.children.reduce(
    (sum, child) => sum + costOf(child, depth + 1),
    Math.max(200, depth ** 2),
  );
}
