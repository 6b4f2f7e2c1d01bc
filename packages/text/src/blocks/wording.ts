import type { BlockKind } from '@theta/core';

const FIGURE =
  '(?:Fig(?:ure|ura|uur)?|Tab(?:le|leau|la|ela|ella|elle|el)?|Abb(?:ildung)?|Chart|Exhibit|Listing|Algorithm|Scheme|Plate|Photo|Map|FIG(?:URE)?|TABLE|Рис(?:унок)?|Таблица)';
/** "Figure 2: …" and "Table 1 Results", but not "Figure 2 shows". */
export const CAPTION: RegExp = new RegExp(
  `^[*_]{0,2}(?:Supplementary )?${FIGURE}\\.? ?(?:[A-Z]?\\d+(?:[.-]\\d+)?[a-z]?|[IVX]+)[*_]{0,2}(?: ?[:|–—]|\\.(?!\\d)| -|\\s+(?=[A-ZА-Я][^A-Z ]|A )|$)|^[图図表] ?\\d+(?:[.-]\\d+)?[ :：\u3000]`,
);
const CREDIT =
  /^(?:(?:photo(?:graph)?|image|picture|illustration|foto|bild)s?(?: credits?| source)?(?: ?:| by | courtesy )|(?:image|media) (?:caption|copyright)|(?:source|credit|quelle|fuente|caption)s? ?: |!\[[^\]]*\]\([^)]*\)$)/i;
const FOOTNOTE = /^\[\^[^\]]{1,20}\]: /;

/** "A. Author", "Author, A." and "Author AB,". */
const AUTHOR = `(?:(?:[A-Z]\\.[ -]?){1,3} ?[A-Z][^\\s,.]+(?:[,.]| and | et al)|[A-Z][^\\s,.]+(?:, (?:[A-Z]\\.[ -]?){1,3}| [A-Z]{1,3}[,.] ))`;
const YEAR = '\\b(?:1[5-9]|20)\\d\\d[a-z]?\\b';
const CITATION = new RegExp(
  [
    `^\\[\\w{1,12}\\]\\s+${AUTHOR}[^]*${YEAR}`,
    `^(?:\\d{1,3}\\. )?${AUTHOR}(?:[^.]{0,40}\\.){0,8}? ?\\(${YEAR}\\)\\. `,
    '^\\[[^\\]]{1,30}\\]:? <?https?://\\S+$',
    '^(?:Jump up )?[↑^] ',
  ].join('|'),
);
const CITATION_PART =
  /\b(?:Retrieved|Accessed|Archived from the original|Abgerufen)(?: on| am)? (?:\d\d?\.? )?[A-Z\d][^.]{0,16}\d{4}|\bISBN[ :]+\d[\d-]{8}|\bdoi: ?10\./;
const SOURCE = new RegExp(
  `${CITATION_PART.source}|^\\[\\w{1,12}\\]|^(?:\\d{1,3}\\.? |[-*] )?${AUTHOR}|\\b(?:pp?|vol|eds?)\\. ?\\d|\\bpages \\d|\\b(?:Proceedings|Proc\\.|Journal|Press|arXiv|Verlag|RFC \\d)`,
);
const LINK_OR_YEAR = new RegExp(`https?://|[.,(] ?${YEAR}[).;]`);

const NOTICE = new RegExp(
  `^[*_]{0,2}(?:${[
    '(?:key ?words?|index terms|schlagw[oö]rter?|schlüsselwörter|mots[- ]clés|palabras clave|palavras-chave|parole chiave|ключевые слова)[*_]{0,2}(?: ?[:.—–-]|(?:\\s+[^\\s,;]+){1,4}[,;](?:(?:\\s+[^\\s,;]+){1,4}[,;·]?){1,12}$(?<![^]{300}))',
    '[^。]{0,80}(?:版权所有|版權所有|不得转载|禁止转载|無断転載)',
    '关键[词字]|キーワード[:：]',
    'categories and subject descriptors|general terms[ :]+[A-Z]\\w+,|ccs concepts|acm reference format|jel (?:codes?|classification)',
    '(?:copyright\\s*)?(?:©|\\(c\\)(?= ?\\d{4}))|copyright:? (?:c ?\\W? ?)?\\d{4}',
    'permission to (?:make digital|copy without fee)|this (?:work|article|page|text) is (?:licensed|distributed|available) under',
    'this (?:e-?mail|message|communication)\\b[^.]{0,80}\\b(?:confidential|privileged|intended (?:only|solely))',
    '(?:we|this (?:web)?site) uses? cookies\\b[^]{0,200}\\b(?:accept|agree|consent|continuing)',
    'arxiv:\\d|doi:? ?10\\.|issn:? ?\\d|received:? [^.]{0,20}\\d{4}[^.]{0,40}accepted|corresponding author',
    '(?:this page was )?last (?:updated|modified|edited)\\b[^.]{0,30}\\d{4}',
    '(?:read more|related(?: articles?| stories)?|see also|main articles?|further information): ',
    'advertisement$|share this\\b[^.]{0,20}$|(?:sign up|subscribe) (?:for|to) our\\b|to unsubscribe\\b',
    '<?https?://\\S+$',
  ].join('|')})`,
  'i',
);
/** Rights reserved, a running page number, or the dots of a table of contents. */
const NOTICE_END =
  /\b[Aa]ll [Rr]ights [Rr]eserved\.?$|\[Page \d+\]$|^Page \d+(?: of \d+)?$|(?:\. ?){5}\s*\d+$/;

/** Longer blocks are running text, whatever they start with. */
const LONGEST = { caption: 900, credit: 200, notice: 900, citation: 500, formula: 300 };

/** The kind of a block whose wording shows that it is not running text. */
export function kindByWording(text: string): BlockKind | undefined {
  const { length } = text;
  if (FOOTNOTE.test(text)) return 'note';
  if (length < LONGEST.caption && CAPTION.test(text)) return 'caption';
  if (length < LONGEST.credit && CREDIT.test(text)) return 'caption';
  if (length < LONGEST.formula && isFormula(text)) return 'code';
  if (length < LONGEST.notice && NOTICE.test(text)) return 'boilerplate';
  if (/[\dd\]]\.?$/.test(text.slice(-2))) {
    const end = text.slice(-40);
    if (NOTICE_END.test(end) && (length < LONGEST.credit || /\d$/.test(end))) return 'boilerplate';
    if (length < LONGEST.citation && CITATION_PART.test(text.slice(-70))) return 'reference';
  }
  return length < LONGEST.citation && CITATION.test(text) ? 'reference' : undefined;
}

/** Whether a block is an equation: it has "=" and at most one word. */
function isFormula(text: string): boolean {
  return (
    text.includes('=') &&
    (text.match(/[A-Za-z]{3,}|[\u0400-\u1cff\u3040-\ud7af]/g)?.length ?? 0) < 2
  );
}

/** Whether a block names an author, a publisher or a page, as a citation does. */
export function namesSource(text: string): boolean {
  return SOURCE.test(text.slice(0, 600));
}

/** Whether a block could be a citation. Only under a heading such as "References" is that enough. */
export function cites(text: string): boolean {
  return namesSource(text) || LINK_OR_YEAR.test(text.slice(0, 600));
}
