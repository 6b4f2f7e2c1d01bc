/** What a cell may hold. Nothing, and a number that is not finite, give an empty cell. */
export type Cell = string | number | boolean | null | undefined;

const dialects = {
  // Semicolons are quoted too, for the spreadsheets that split at them.
  csv: { separator: ',', needsQuotes: /[",;]/ },
  tsv: { separator: '\t', needsQuotes: /^ *"/ },
};

/**
 * One line of CSV or TSV, without its line end. Numbers keep their full precision. Text stays
 * text: line breaks, tabs and control characters become a space, and what a spreadsheet would
 * run as a formula gets a leading apostrophe.
 */
export function formatRow(cells: readonly Cell[], format: 'csv' | 'tsv'): string {
  const { separator, needsQuotes } = dialects[format];
  const write = (cell: Cell): string => {
    if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : '';
    const text = sanitize(String(cell ?? ''));
    return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return cells.map(write).join(separator);
}

function sanitize(cell: string): string {
  const text = cell.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ');
  const isFormula = /^\s*[=+\-@＝＋－＠]/.test(text) && !/^-\d+(\.\d+)?$/.test(text);
  return isFormula ? `'${text}` : text;
}
