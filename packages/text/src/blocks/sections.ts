import { type BlockKind, isContent } from '@theta/core';
import { hasEndMark } from './lines.js';
import type { PendingBlock } from './pending-block.js';
import { cites, namesSource } from './wording.js';

/** A kind of section that is not content. Both its heading and its blocks must match. */
interface NonContentSection {
  readonly name: RegExp;
  readonly kind: BlockKind;
  readonly fits: (text: string) => boolean;
}

const named = (names: string): RegExp => new RegExp(`^(?:${names})$`, 'i');
const isEntry = (text: string): boolean => !hasEndMark(text) || cites(text);

const NON_CONTENT_SECTIONS: readonly NonContentSection[] = [
  {
    name: named(
      '(?:normative |informative |selected )?references?(?: and notes| cited| list)?|(?:works|literature) cited|notes and references|citations|literatur(?:e|verzeichnis)?|quellen|einzelnachweise|(?:notes et )?références|refer[eê]ncias|referenties|bronnen|примечания|(?:список )?литератур[аы]|kaynakça|参考文献|参考资料|脚注|出典',
    ),
    kind: 'reference',
    fits: cites,
  },
  { name: named('notes?|sources|anmerkungen|notas'), kind: 'reference', fits: namesSource },
  {
    name: named(
      'bibliogra(?:phy|phie|f[ií]a|fie)|see also|external links|further reading|related (?:articles|links|stories)|weblinks|siehe auch|voir aussi|liens externes|enlaces externos|véase también|ligações externas|collegamenti esterni|ссылки|外部链接|外部リンク|関連項目',
    ),
    kind: 'reference',
    fits: isEntry,
  },
  {
    name: named('acknowledge?ments?|funding|danksagung|remerciements|agradecimi?entos|致谢|謝辞'),
    kind: 'note',
    fits: (text) =>
      /thank|grateful|acknowledge|(?:supported|funded)(?: in part)? by|contribut|dank|remerci|agrade|谢|謝/i.test(
        text,
      ),
  },
  {
    name: named(
      '(?:foot|end)notes|author contributions|(?:declaration of )?(?:conflicts? of|competing) interests?',
    ),
    kind: 'note',
    fits: (text) => text.length < 1000,
  },
  {
    name: named(
      "(?:table of )?contents|list of (?:figures|tables)|index|inhalt(?:sverzeichnis)?|sommaire|table des matières|índice|目录|目次|key ?words|general terms|authors?'?s? address(?:es)?",
    ),
    kind: 'boilerplate',
    fits: (text) => !hasEndMark(text) || /^[^.]+,[^.]+,[^.]+\.$/.test(text.slice(0, 150)),
  },
  {
    name: named('status of this (?:memo|document)|copyright notice|full copyright statement'),
    kind: 'boilerplate',
    fits: (text) => /\b(?:this (?:document|memo)|copyright|internet-drafts?)\b/i.test(text),
  },
];

/** A heading without its marks, number and colon. */
function nameOf({ text }: PendingBlock): string {
  return text.length > 60
    ? ''
    : text.replace(/^[#*_\s]*(?:(?:[\d.]+|[A-Z]\.|[IVX]+\.)\s+)?|\s*\[edit\]$|[\s:.*_=~#-]+$/g, '');
}

/** Marks reference lists, acknowledgments, tables of contents and a paper's title page. */
export function markSections(blocks: readonly PendingBlock[]): void {
  markTitlePage(blocks);
  for (let at = 0; at < blocks.length; at++) {
    const heading = blocks[at];
    const name = heading.kind === 'heading' || heading.kind === 'paragraph' ? nameOf(heading) : '';
    const section = name && NON_CONTENT_SECTIONS.find((one) => one.name.test(name));
    if (!section) continue;
    const body = bodyOf(blocks, at, section);
    const content = body.filter(({ block }) => isContent(block));
    const fitting = content.filter((current) => !isContent(current) || section.fits(current.text));
    at += body.length;
    if (body.length === 0 || size(fitting) < 0.5 * size(content)) continue;
    heading.kind = 'heading';
    for (const current of content) current.kind = section.kind;
  }
}

function size(blocks: readonly PendingBlock[]): number {
  return blocks.reduce((sum, { text }) => sum + text.length, 0);
}

/**
 * A PDF can break a reference into pieces, so up to this many characters in a row may fail `fits`.
 */
const LONGEST_PIECE = 300;
const LONGEST_SECTION = 3000;

/** The blocks under a heading, up to the next of its rank or to where running text resumes. */
function bodyOf(
  blocks: readonly PendingBlock[],
  at: number,
  { kind, fits }: NonContentSection,
): PendingBlock[] {
  const rank = blocks[at].level ?? Number.POSITIVE_INFINITY;
  let [last, unfit] = [at, 0];
  for (let end = at + 1; end < Math.min(blocks.length, at + LONGEST_SECTION); end++) {
    const current = blocks[end];
    if (current.kind === 'heading') {
      // An entry can look like a heading, so only one with markup or a number ends the section.
      const isSure = current.block.kind === 'heading' || current.level !== undefined;
      if (isSure && (current.level ?? 0) <= rank) break;
    } else if (!isContent(current) || fits(current.text)) [last, unfit] = [end, 0];
    else {
      unfit += current.text.length;
      if (kind !== 'reference' || unfit > LONGEST_PIECE) break;
      if (last === end - 1 && last > at && unfit < 60) last = end;
    }
  }
  return blocks.slice(at + 1, last + 1);
}

/** Marks the authors and addresses before a paper's abstract as boilerplate. */
function markTitlePage(blocks: readonly PendingBlock[]): void {
  const abstract = blocks
    .slice(0, 40)
    .findIndex(({ text }) => /^[#*\s]*(?:Abstract|ABSTRACT)(?:[*\s]*$|[.:—–]|\r?\n)/.test(text));
  const before = blocks.slice(0, Math.max(0, abstract));
  if (before.some(({ text }) => text.length > 200 && hasEndMark(text) && !/@|Universit/.test(text)))
    return;
  if (blocks[abstract]?.text.length < 16) blocks[abstract].kind = 'heading';
  before.forEach((current, i) => {
    const isTitle = i === 0 && current.kind === 'heading';
    if (isContent(current.block) && !isTitle) current.kind = 'boilerplate';
  });
}
