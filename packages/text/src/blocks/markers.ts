const BULLET = /^(?:[-*+·–]|--)\s+(?:\[[ x]\] )?|^[•‣◦▪●■]\s*/;
const NUMBER = /^(?:\(?(?:\d{1,3}|[a-z])\)|\d{1,3}\.)\s+/;
const DATE =
  /^\d+\.\s+(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Jahrhundert)\b/;

/** "AUSTIN, Texas _ ", "Paris (Reuters) - " and "( cnn ) " at the head of a news story. */
const DATELINE =
  /^(?:[\w .,'-]{0,40}\( ?(?:cnn|ap|afp|upi|reuters|xinhua|bloomberg) ?\)\s*[-_–—]*|[A-Z]{3}[A-Z .'-]{0,30}(?:, [\w .]{2,25}){0,3}(?: \([\w ]{2,20}\))?\s(?:_|--|[–—]))\s*/i;

/** The bullet or number that opens a list item, or ''. "3. Mai" is a date. */
export function listMarker(line: string): string {
  return BULLET.exec(line)?.[0] ?? (DATE.test(line) ? '' : (NUMBER.exec(line)?.[0] ?? ''));
}

/** The place and agency that open a news story, or ''. */
export function dateline(head: string): string {
  const match = DATELINE.exec(head)?.[0] ?? '';
  if (/^[A-Z]{3}/.test(match)) return match;
  // Without a place in capitals, require an agency's name at the start or before a dash.
  return /^\(|\)\s*[-_–—]/.test(match) && match.includes('(') ? match : '';
}
