/** Whether a sentence holds half a quotation or bracket. */
export function isUnbalanced(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (!/["`'‘’“”„«»()「」]/.test(text)) return false;
  return (
    isHalfInSingleQuotes(text) ||
    count(/``|''|[“”„«»「」]|(?<!\d)"|"(?=[.,]?$)/g) % 2 === 1 ||
    count(/\(/g) !== count(/(?<![:;]-?)\)/g)
  );
}

/** Single quotes double as apostrophes, so only the unambiguous ones count. */
function isHalfInSingleQuotes(text: string): boolean {
  if (/^['‘`] ?\w/.test(text) && !/^'(?:\d|tis\b|twas\b)/i.test(text))
    return !/.['’‘](?!\w)/.test(text);
  return (
    /[.,!?](?:['’](?=\s|$)| ['’] )/.test(text) &&
    !/[\s(:]['‘‚`](?!'|s |re |ve |ll |[dm] ) ?[^\s`]/.test(text)
  );
}
