import { type BlockKind, isContent } from '@theta/core';
import type { Draft } from './draft.js';
import { hasEndMark } from './lines.js';
import { cites, namesSource } from './wording.js';

/** A kind of section that is not content. Its name is not enough: its blocks must fit too. */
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
    const body = bodyOf(drafts, at, apparatus);
    const content = body.filter(({ block }) => isContent(block));
    const fitting = content.filter((draft) => !isContent(draft) || apparatus.fits(draft.text));
    at += body.length;
    if (body.length === 0 || size(fitting) < 0.5 * size(content)) continue;
    heading.kind = 'heading';
    for (const draft of content) draft.kind = apparatus.kind;
  }
}

function size(drafts: readonly Draft[]): number {
  return drafts.reduce((sum, { text }) => sum + text.length, 0);
}

/** A PDF can break a reference into pieces, so this many characters in a row need not fit. */
const LONGEST_PIECE = 300;
const LONGEST_SECTION = 3000;

/** The blocks under a heading, up to the next of its rank or to where running text resumes. */
function bodyOf(drafts: readonly Draft[], at: number, { kind, fits }: Apparatus): Draft[] {
  const rank = drafts[at].level ?? Number.POSITIVE_INFINITY;
  let [last, unfit] = [at, 0];
  for (let end = at + 1; end < Math.min(drafts.length, at + LONGEST_SECTION); end++) {
    const draft = drafts[end];
    if (draft.kind === 'heading') {
      // An entry can pass for a heading, unless a mark or a number makes it a sure one.
      const isSure = draft.block.kind === 'heading' || draft.level !== undefined;
      if (isSure && (draft.level ?? 0) <= rank) break;
    } else if (!isContent(draft) || fits(draft.text)) [last, unfit] = [end, 0];
    else {
      unfit += draft.text.length;
      if (kind !== 'reference' || unfit > LONGEST_PIECE) break;
      if (last === end - 1 && last > at && unfit < 60) last = end;
    }
  }
  return drafts.slice(at + 1, last + 1);
}

/** Before a paper's abstract stand its authors and their addresses. */
function markTitlePage(drafts: readonly Draft[]): void {
  const abstract = drafts
    .slice(0, 40)
    .findIndex(({ text }) => /^[#*\s]*(?:Abstract|ABSTRACT)(?:[*\s]*$|[.:—–]|\r?\n)/.test(text));
  const before = drafts.slice(0, Math.max(0, abstract));
  if (before.some(({ text }) => text.length > 200 && hasEndMark(text) && !/@|Universit/.test(text)))
    return;
  if (drafts[abstract]?.text.length < 16) drafts[abstract].kind = 'heading';
  before.forEach((draft, i) => {
    const isTitle = i === 0 && draft.kind === 'heading';
    if (isContent(draft.block) && !isTitle) draft.kind = 'boilerplate';
  });
}
