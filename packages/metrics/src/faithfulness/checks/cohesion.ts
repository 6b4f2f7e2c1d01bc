import { type Alignment, isTerm, NOWHERE } from '../alignment.js';
import { type Finding, mark } from './finding.js';

/** A run of this many of the source's words is a copy. */
const COPY = 3;
/** A sentence is all extract from this share of copied words, and none from this share of new ones. */
const [COPIED, NEW] = [0.6, 0.3];

/** Words that stand together in a sentence, and apart in the sources. */
export function checkCohesion(alignment: Alignment): Finding[] {
  const { words, copied } = alignment;
  const novel = (n: number): number => {
    const starts = copied.slice(0, Math.max(1, words.length - n + 1));
    return starts.filter((length) => length < Math.min(n, words.length)).length / starts.length;
  };
  const inCopies = words.filter((_, i) =>
    copied.slice(Math.max(0, i - COPY + 1), i + 1).some((length) => length >= COPY),
  );
  // A break says little in a paraphrase, and much in a sentence that is otherwise copied.
  const extractive =
    Math.min(1, inCopies.length / words.length / COPIED) ** 2 * Math.max(0, 1 - novel(1) / NEW);
  return [
    { doubt: 'novelBigrams', amount: novel(2) },
    { doubt: 'brokenCopy', amount: novel(COPY) * extractive },
    ...unlinkedPairs(alignment),
    ...words.flatMap((_, i) => splice(alignment, i, extractive) ?? []),
  ];
}

/** The share of the pairs of near terms that no passage holds: with a new term, and without. */
function unlinkedPairs({ words, sources }: Alignment): Finding[] {
  const holders = words.filter(isTerm).map(({ key }) => sources.holders(key));
  const pairs = holders.flatMap((own, i) =>
    holders.slice(i + 1, i + 3).map((other) => [own, other]),
  );
  return pairs
    .filter(([a, b]) => ![...a].some((passage) => b.has(passage)))
    .map(([a, b]) => ({
      doubt: a.size > 0 && b.size > 0 ? 'unlinkedPairs' : 'newPairs',
      amount: 1 / pairs.length,
    }));
}

/** Word `i` and the next term come from different passages. */
function splice(alignment: Alignment, i: number, extractive: number): Finding | undefined {
  const { words, places, copied, sources, text } = alignment;
  const next = alignment.neighbour(i, 1);
  if (!isTerm(words[i]) || next === NOWHERE || copied[i] > next - i) return undefined;
  if (
    places[i] === NOWHERE ||
    places[next] === NOWHERE ||
    sources.passageOf[places[i]] === sources.passageOf[places[next]]
  )
    return undefined;
  if (alignment.around(places[i], 3, next - i + 2).some(({ key }) => key === words[next].key))
    return undefined;
  // It is shown where two long copies meet, with nothing that would join two claims.
  const isPlain =
    extractive > 0.9 &&
    alignment.run(i, places[i], -1) >= COPY - 1 &&
    copied[next] >= COPY &&
    !/[,;:]|\band\b/.test(text.slice(words[i].end, words[next].start));
  const span = isPlain
    ? mark('joins parts of different sentences', words[i], words[next])
    : undefined;
  return { doubt: 'splice', amount: extractive, mark: span };
}
