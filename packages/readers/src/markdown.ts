import MarkdownIt from 'markdown-it';
import type { Content, Context, Passage } from './content.js';
import { FRONT_MATTER } from './formats.js';
import { passagesOf } from './html/passages.js';
import { checkCount, documentLimits } from './limits.js';
import { parseTree } from './tree.js';

/** Common extensions to CommonMark: footnote marks, citation keys, task boxes, alerts, heading ids, containers. */
const EXTENSIONS =
  /\[\^[\w-]{1,40}\]:?| ?\[-?@[\w:-]{1,80}(?:[;,][^[\]]{1,200})?\]|^!!! \w+|^\[[ xX]\] |^\[![A-Za-z]+\]|\{#[\w-]{1,80}\}$|^:{3,9}\w*|:{3,9}$/g;
/** Text copied from a web page can have a no-break space after a heading or list marker. */
const NO_BREAK_SPACE = /^( {0,8}(?:#{1,6}|[-*+>]|\d{1,9}[.)]))\u00a0/gm;
/** TeX between dollar signs, by Pandoc's rule, which leaves "$5 to $10" alone. */
const FORMULA = /\$(?=\S)[^$`\n]{1,300}(?<=\S)\$(?!\d)/y;
/** The HTML elements whose end tag is optional. */
const NEEDS_NO_END = /^(br|hr|wbr|img|p|li|d[dt]|t[dhr])$/;
const FOOTNOTE = '\ue000';

/** Markdown's text. The title is in its front matter, or is its heading. */
export function readMarkdown(source: string, { place }: Context): Content {
  const marks = /[\n*_[|<>`~\\&]|[-+.)] (?=[-+\d])/g;
  checkCount(source, marks, 'lines and Markdown marks', documentLimits.marks, place);
  const [matter = '', , fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}[ \\t]*[:=](.*)`, 'm')
      .exec(fields)?.[1]
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
      .replace(/^[>|]-?$/, '');

  // The parser would take a footnote for a link's definition.
  const body = source
    .slice(matter.length)
    .replace(NO_BREAK_SPACE, '$1 ')
    .replace(/^\[\^[\w-]{1,40}\]:[ \t]*/gm, `\n${FOOTNOTE}`);
  const passages = passagesOf(parseTree(toHtml(body), place, 'html')).map(withoutExtensions);
  const headings = passages.filter(
    ({ kind, level }, i) => kind === 'heading' && (level === 1 || i === 0),
  );
  const heading = headings.find(({ level }) => level === 1) ?? headings[0];
  return {
    title: field('title') || heading?.text,
    metadata: { author: field('author'), date: field('date'), language: field('lang(?:uage)?') },
    passages,
  };
}

/** Keeps as text what only looks like markup: the stars of `$a*b*c$`, and the tag of `List<String>`. */
function toHtml(markdown: string): string {
  // markdown-it silently drops text past `maxNesting`, so set it above Theta's own limit.
  const parser = new MarkdownIt({ html: true, maxNesting: documentLimits.nesting + 2 });
  parser.inline.ruler.before('escape', 'formula', (state, silent) => {
    FORMULA.lastIndex = state.pos;
    const formula = FORMULA.exec(state.src)?.[0];
    if (!formula || state.pos + formula.length > state.posMax) return false;
    if (!silent) state.pending += formula;
    state.pos += formula.length;
    return true;
  });
  const closed = new Set(markdown.toLowerCase().match(/(?<=<\/)[\w-]+/g));
  parser.renderer.rules.html_inline = (tokens, at) => {
    const tag = tokens[at].content;
    const name = /^<([\w-]+)>$/.exec(tag)?.[1].toLowerCase();
    return name && !closed.has(name) && !NEEDS_NO_END.test(name) ? `&lt;${tag.slice(1)}` : tag;
  };
  return parser.render(markdown);
}

function withoutExtensions(passage: Passage): Passage {
  const text = passage.text.replaceAll(FOOTNOTE, '');
  if (passage.kind === 'code' || (text.startsWith('$$') && text.endsWith('$$')))
    return { kind: 'code', text };
  const kind = passage.text.startsWith(FOOTNOTE) ? 'note' : passage.kind;
  return { ...passage, kind, text: text.replace(EXTENSIONS, '').trim() };
}
