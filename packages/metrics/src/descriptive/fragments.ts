import { checkLimit } from '../limits.js';
import type { Stretches } from '../reading/text.js';

/**
 * Finds the lengths of a summary's extractive fragments, by the greedy procedure of Grusky et al.
 * (2018, fig. 3). As there, the scan of the source resumes after each match, not inside it.
 */
export function fragmentFinder({
  tokens,
  ends,
}: Stretches): (summary: readonly number[]) => number[] {
  const places = new Map<number, number[]>();
  for (const [place, token] of tokens.entries()) {
    if (!places.get(token)?.push(place)) places.set(token, [place]);
  }
  const isEnd = new Uint8Array(tokens.length + 1);
  for (const end of ends) isEnd[end] = 1;

  return (summary) => {
    checkLimit(
      'fragmentCells',
      summary.reduce((sum, token) => sum + (places.get(token)?.length ?? 0), 0),
    );
    const lengths: number[] = [];
    for (let i = 0; i < summary.length; ) {
      let longest = 0;
      let resume = 0;
      for (const place of places.get(summary[i]) ?? []) {
        if (place < resume) continue;
        let length = 1;
        while (!isEnd[place + length] && tokens[place + length] === summary[i + length]) length++;
        longest = Math.max(longest, length);
        resume = place + length;
      }
      if (longest > 0) lengths.push(longest);
      i += Math.max(1, longest);
    }
    return lengths;
  };
}
