/** A sentence as a summary shows it. */
export function summaryLine({ text, speaker }: { text: string; speaker?: string }): string {
  return speaker ? `${speaker}: ${text}` : text;
}
