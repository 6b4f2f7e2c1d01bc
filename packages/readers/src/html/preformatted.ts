import type { Passage } from '../content.js';
import { endsSentence, lengthOf, oneLine } from '../strings.js';
import { type Element, find, named } from '../tree.js';
import { labelsOf } from './roles.js';

const BULLET = /^[o*•-] +/;

/** The text of a `pre` element: one block of code or, as in an RFC or a mail archive, paragraphs. */
export function preformatted(pre: Element): Passage[] {
  const source = rawText(pre);
  const code: Passage[] = [{ kind: 'code', text: source.replace(/^\s*\n/, '').trimEnd() }];
  const isHighlighted = (element: Element): boolean =>
    /lang|highlight|code|brush/.test(labelsOf(element));
  if (
    find(pre, named('code')) ||
    isHighlighted(pre) ||
    (pre.parent?.name === 'div' && isHighlighted(pre.parent))
  )
    return code;

  const chunks = source
    .split(/\n[^\S\n]*\n/)
    .map((text) => ({ text: text.trim() }))
    .filter(({ text }) => text);
  const prose = chunks.filter(({ text }) => isProse(text) && /\p{L}[.!?。](\s|$)/u.test(text));
  if (lengthOf(prose) < Math.min(200, 60 + lengthOf(chunks) / 5)) return code;
  return chunks.flatMap(({ text }): Passage[] => {
    // The header or footer of a page.
    if (/^[^\n]*$/.test(text) && /\S {8,}\S/.test(text))
      return [{ kind: 'boilerplate', text: oneLine(text) }];
    if (!isProse(text)) return [{ kind: 'code', text }];
    return text
      .replace(/\n[ \t]+/g, '\n')
      .split(/\n(?=[o*•-] )/)
      .map((part) => {
        const item = part.replace(BULLET, '');
        return item === part
          ? { kind: 'paragraph', text: part }
          : { kind: 'item', level: 1, text: item };
      });
  });
}

/** Rejoins a paragraph that the footer and header of a page have cut. */
export function joinAcrossPages<Kept extends Passage & { element: Element }>(
  passages: readonly Kept[],
): Kept[] {
  const joined: Kept[] = [];
  for (const passage of passages) {
    const { kind, text, element } = passage;
    const at = joined.length - 3;
    const isCut =
      element.name === 'pre' &&
      kind === 'paragraph' &&
      /^\p{Ll}/u.test(text) &&
      joined[at]?.kind === 'paragraph' &&
      !endsSentence(joined[at].text) &&
      joined.slice(-2).every((line) => line.kind === 'boilerplate');
    if (isCut) joined[at] = { ...joined[at], text: `${joined[at].text}\n${text}` };
    else joined.push(passage);
  }
  return joined;
}

/** Mostly plain words, and not set in columns. */
function isProse(text: string): boolean {
  if (/\S {4,}\S/.test(text) || (/[;{}]$/.test(text.slice(-1)) && /[={}]/.test(text))) return false;
  const tokens = text.split(/\s+/).filter((token) => !/^[*•-]$/.test(token));
  const words = tokens.filter((token) =>
    /^["'“(]?[\p{L}\p{N}][\p{L}\p{N}'’.,，。、-]*["'”).,;:!?]*$/u.test(token),
  );
  return words.length >= 0.75 * tokens.length;
}

function rawText(element: Element): string {
  if (element.name === 'br') return '\n';
  if (element.name === 'button') return '';
  return element.children
    .map((child) => (typeof child === 'string' ? child : rawText(child)))
    .join('');
}
