import { type BlockKind, isContent } from '@theta/core';
import type { Passage } from '../content.js';
import { endsSentence, oneLine, superscript, withoutNoteMarks } from '../strings.js';
import { type Element, type Node, textOf } from '../tree.js';
import { formulaOf } from './formulas.js';
import { joinAcrossPages, preformatted } from './preformatted.js';
import { BLOCKS, isDataTable, isSkipped, kindOf } from './roles.js';

/** A passage of a page. */
export interface HtmlPassage extends Passage {
  /** The block element that holds it. */
  readonly element: Element;
  /** The share of its text that is in links. */
  readonly linked: number;
}

/** What an element's text inherits from the elements around it. */
interface Scope {
  readonly element: Element;
  readonly kind: BlockKind;
  readonly level?: number;
  /** In a row of a data table, nothing ends the passage. */
  readonly table?: 'data' | 'row';
  readonly isLink?: boolean;
}

/** A first line such as "Ann Lee 0:03" opens a turn of a transcript, whose line breaks matter. */
const TIMED_LINE = /^\s{0,9}.{0,60}\d:\d[\d.]{0,5}(?: [AP]M)?[)\]]? ?\n ?[^\p{Ll}\s]/u;

/**
 * The text of a tree, in passages. Hidden elements and site navigation are removed from the tree.
 */
export function passagesOf(root: Element): HtmlPassage[] {
  const passages: HtmlPassage[] = [];
  let [text, inLinks, inFormulas] = ['', 0, 0];
  /** Where the passage's first formula starts, and where its last one ends. */
  let [formulaStart, formulaEnd] = [-1, -1];

  function endPassage({ element, kind, level }: Scope): void {
    const linked = inLinks / Math.max(1, text.trim().length);
    const opensWithFormula = formulaStart >= 0 && text.slice(0, formulaStart).trim() === '';
    const above = passages.at(-1);
    if (opensWithFormula && kind === 'paragraph' && text.trim().length <= inFormulas + 1)
      kind = 'code';
    // A parser ends a paragraph at some formulas, in the middle of its sentence.
    else if (
      opensWithFormula &&
      above?.element.parent === element &&
      above.kind === kind &&
      !endsSentence(above.text)
    ) {
      text = `${passages.pop()?.text} ${text}`;
    }
    // Many pages end a paragraph with two line breaks in a row.
    for (const part of text.split(TIMED_LINE.test(text) ? '\n' : /\n *\n/)) {
      const line = withoutNoteMarks(oneLine(part.replace(/[\u00ad\u200b]/g, '')));
      const isLinkOnly = isContent({ kind }) && linked > 0.9 && !endsSentence(line);
      if (/[^ |]/.test(line))
        passages.push({
          kind: isLinkOnly ? 'boilerplate' : kind,
          level,
          text: line,
          element,
          linked,
        });
    }
    [text, inLinks, inFormulas, formulaStart, formulaEnd] = ['', 0, 0, -1, -1];
  }

  /** Reads a node, and says whether it stays in the tree. */
  function visit(node: Node, scope: Scope): boolean {
    if (typeof node === 'string') {
      if (text.length === formulaEnd && /^(?!th\b)[a-z]{2}/.test(node)) text += ' ';
      text += node.replace(/\s+/g, ' ');
      if (scope.isLink) inLinks += node.trim().length;
      return true;
    }
    const formula = formulaOf(node);
    if (formula !== undefined) {
      node.children = [];
      if (formulaStart < 0) formulaStart = text.length;
      text += formula;
      formulaEnd = text.length;
      inFormulas += formula.length;
      return true;
    }
    if (isSkipped(node)) return false;
    const { name } = node;
    if (name === 'br') text += scope.table === 'row' ? ' ' : '\n';
    else if (name === 'sup') visit(superscript(textOf(node)), scope);
    else if (!BLOCKS.has(name))
      visitChildren(
        node,
        name === 'a' && node.attributes.href ? { ...scope, isLink: true } : scope,
      );
    else if (scope.table === 'row') {
      text += /^t[dh]$/.test(name) && text !== '' && text !== ' ' ? ' | ' : ' ';
      visitChildren(node, scope);
    } else {
      endPassage(scope);
      const inner = scopeOf(node, scope);
      if (name !== 'pre') visitChildren(node, inner);
      else
        for (const passage of preformatted(node))
          passages.push({ ...passage, element: node, linked: 0 });
      endPassage(inner);
    }
    return true;
  }

  function visitChildren(element: Element, scope: Scope): void {
    element.children = element.children.filter((child) => visit(child, scope));
  }

  const top: Scope = { element: root, kind: 'paragraph' };
  visitChildren(root, top);
  endPassage(top);
  return joinAcrossPages(passages);
}

function scopeOf(element: Element, outer: Scope): Scope {
  const { name } = element;
  if (name === 'tr' && outer.table === 'data') return { element, kind: 'table', table: 'row' };
  const table = name === 'table' && isDataTable(element) ? 'data' : undefined;
  const kind = kindOf(element);
  if (kind === 'heading' && (isContent(outer) || outer.kind === 'reference'))
    return { element, kind, level: Number(name[1]) };
  // An item in a reference list is a reference.
  if (!kind || !isContent(outer)) return { ...outer, element, table };
  return {
    element,
    kind,
    table,
    isLink: outer.isLink,
    level: kind === 'item' ? (outer.level ?? 0) + 1 : undefined,
  };
}
