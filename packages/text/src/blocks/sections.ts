import { type BlockKind, isContent } from '@theta/core';
import type { Draft } from './draft.js';
import { hasEndMark } from './lines.js';
import { cites } from './wording.js';

/** A kind of section that is not content. Its name is not enough: half its text must `fit` too. */
interface Apparatus {
  readonly name: RegExp;
  readonly kind: BlockKind;
  readonly fits: (text: string) => boolean;
}

const named = (names: string): RegExp => new RegExp(`^(?:${names})$`, 'i');
const isEntry = (text: string): boolean => !hasEndMark(text) || cites(text);

const APPARATUS: readonly Apparatus[] = [
  {
    name: named(
      '(?:normative |informative |selected )?references?(?: and notes| cited| list)?|(?:works|literature) cited|notes(?: and references)?|sources|citations|literatur(?:e|verzeichnis)?|quellen|einzelnachweise|anmerkungen|(?:notes et )?références|refer[eê]ncias|notas|note|referenties|bronnen|примечания|(?:список )?литератур[аы]|kaynakça|参考文献|参考资料|脚注|出典',
    ),
    kind: 'reference',
    fits: cites,
  },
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
    fits: (text) => /\b(?:document|memo|copyright|drafts?)\b/i.test(text),
  },
];

/** A heading without its marks, number and colon. */
function nameOf({ text }: Draft): string {
  return text.length > 60
    ? ''
    : text.replace(/^[#*_\s]*(?:(?:[\d.]+|[A-Z]\.|[IVX]+\.)\s+)?|\s*\[edit\]$|[\s:.*_=~#-]+$/g, '');
}

/** Marks reference lists, acknowledgments, tables of contents and a paper's title page. */
export function markSections(drafts: readonly Draft[]): void {
  markTitlePage(drafts);
  for (let at = 0; at < drafts.length; at++) {
    const heading = drafts[at];
    const name = heading.kind === 'heading' || heading.kind === 'paragraph' ? nameOf(heading) : '';
    const apparatus = name && APPARATUS.find((one) => one.name.test(name));
    if (!apparatus) continue;
    const end = sectionEnd(drafts, at, apparatus);
    const body = drafts.slice(at + 1, end).filter(({ block }) => isContent(block));
    const size = (some: readonly Draft[]): number =>
      some.reduce((sum, { text }) => sum + text.length, 0);
    const fitting = body.filter(({ text }) => apparatus.fits(text));
    if (size(fitting) < 0.5 * size(body)) continue;
    heading.kind = 'heading';
    // Running text after the last entry has only lost its heading.
    const last = body.findLastIndex(({ text }) => apparatus.fits(text) || text.length < 80);
    for (const draft of body.slice(0, last + 1)) draft.kind = apparatus.kind;
    at = end - 1;
  }
}

/** The next heading of the same rank. An entry can pass for a heading, so a guessed one needs prose after it. */
function sectionEnd(drafts: readonly Draft[], at: number, { fits }: Apparatus): number {
  const rank = drafts[at].level ?? Number.POSITIVE_INFINITY;
  let end = at + 1;
  for (; end < drafts.length && end < at + LONGEST_SECTION; end++) {
    const { kind, level = 0, block } = drafts[end];
    if (kind !== 'heading' || level > rank) continue;
    const below = drafts[end + 1]?.text ?? '';
    if (
      block.kind === 'heading' ||
      (!fits(`${drafts[end].text}.`) && !isEntry(below)) ||
      !fits(below)
    )
      break;
  }
  return end;
}

const LONGEST_SECTION = 3000;

/** Before a paper's abstract stand its authors and their addresses. */
function markTitlePage(drafts: readonly Draft[]): void {
  const abstract = drafts
    .slice(0, 40)
    .findIndex(({ text }) => /^[#*\s]*(?:Abstract|ABSTRACT)(?:[*\s]*$|[.:—–]|\r?\n)/.test(text));
  const before = drafts.slice(0, Math.max(0, abstract));
  if (before.some(({ text }) => text.length > 200 && hasEndMark(text) && !/@|Universit/.test(text)))
    return;
  before.forEach((draft, i) => {
    const isTitle = i === 0 && draft.kind === 'heading';
    if (isContent(draft.block) && !isTitle) draft.kind = 'boilerplate';
  });
}
