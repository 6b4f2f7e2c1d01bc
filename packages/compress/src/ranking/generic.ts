// Loaded on demand: the default θ's model is larger than all the rest of this package.
import { type Objective, type PreparedTopic, startState } from '@theta/core';
import { auto } from '@theta/optimizers';
import { expectedRouge } from '@theta/scoring';
import { constraintsOf, countWords, wordCountsOf } from '@theta/text/light';
import { contentOf, type Part } from '../parts/part.js';

/**
 * The content in the order for no query: the default θ's summary of this share of the text, then
 * the code and tables that its sentences introduce, then the rest.
 */
export async function genericOrder(
  source: PreparedTopic,
  parts: readonly Part[],
  share: number,
): Promise<{ order: number[]; theta: string }> {
  const content = contentOf(parts);
  const isProse = (place: number): boolean => !['code', 'table'].includes(parts[place].kind);
  const wordsIn = (texts: readonly string[]): number =>
    texts.reduce((sum, text) => sum + countWords(text), 0);
  const texts = source.documents.map(({ text }) => text);
  const others = content
    .filter((place) => !isProse(place))
    .map((place) => texts[parts[place].chunk].slice(parts[place].start, parts[place].end));
  const words = Math.max(1, Math.round(share * (wordsIn(texts) - wordsIn(others))));
  const topic = { ...source, query: undefined, budget: { words } };
  const theta = expectedRouge();
  const signature = theta.signature ?? theta.name;
  const costs = wordCountsOf(topic);
  const isWordy = (item: number): boolean => /[\p{L}\p{N}]/u.test(topic.sentences()[item].text);
  if (!costs.some((cost, item) => cost <= words && isWordy(item))) {
    return { order: content, theta: signature };
  }

  const objective = theta.bind(topic);
  const constraints = constraintsOf(topic);
  const { selection } = await auto({ ...constraints, objective });
  const skipped = new Set([...selection, ...constraints.banned]);
  const rest = [...costs.keys()].filter((item) => !skipped.has(item));
  const placeOf = placesOfSentences(topic, parts, content);
  const chosen = new Set(byGain(objective, costs, [], selection).flatMap(placeOf));
  // A set's loop also visits what is added, so a table's rows follow one another.
  for (const place of chosen) {
    if (parts[place + 1]?.role === 'content' && !isProse(place + 1)) chosen.add(place + 1);
  }
  const later = byGain(objective, costs, selection, rest).flatMap(placeOf);
  return { order: [...new Set([...chosen, ...later, ...content])], theta: signature };
}

/** Sorts items by what each adds to `base` for a word. */
function byGain(
  objective: Objective,
  costs: readonly number[],
  base: readonly number[],
  items: readonly number[],
): number[] {
  const state = startState(objective);
  for (const item of base) state.add(item);
  const gains = items.map((item) => ({ item, gain: state.gain(item) / (costs[item] || 1) }));
  return gains.sort((a, b) => b.gain - a.gain).map(({ item }) => item);
}

/** Makes a function that gives the part in which a sentence starts. */
function placesOfSentences(
  topic: PreparedTopic,
  parts: readonly Part[],
  content: readonly number[],
): (item: number) => number[] {
  let at = 0;
  const places = topic.sentences().map(({ document, start }) => {
    const isBefore = ({ chunk, end }: Part): boolean =>
      chunk < document || (chunk === document && end <= start);
    while (at < content.length && isBefore(parts[content[at]])) at++;
    return content.slice(at, at + 1);
  });
  return (item) => places[item];
}
