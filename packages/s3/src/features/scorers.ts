import type { PreparedTopic, Scorer, Selection } from '@theta/core';
import { Analysis, featureNames } from './analysis.js';

interface Shared {
  readonly analysis: Analysis;
  readonly ofText: (text: string) => number[];
  readonly ofSelection: (selection: Selection) => number[];
}

const byTopic = new WeakMap<PreparedTopic, Shared>();

/** A model evaluates all its features on one summary in turn, so the last result is cached. */
function sharedBy(topic: PreparedTopic): Shared {
  let shared = byTopic.get(topic);
  if (shared) return shared;
  const analysis = new Analysis(topic);
  let text: string | undefined;
  let textValues: number[] = [];
  let selection: Selection | undefined;
  let selectionValues: number[] = [];
  shared = {
    analysis,
    ofText(next) {
      if (next !== text) [textValues, text] = [analysis.ofText(next), next];
      return textValues;
    },
    ofSelection(next) {
      const same =
        selection?.length === next.length && selection.every((item, i) => item === next[i]);
      if (!same) [selectionValues, selection] = [analysis.ofSelection(next), [...next]];
      return selectionValues;
    },
  };
  byTopic.set(topic, shared);
  return shared;
}

/** The default recipe's features, as scorers. */
export function defaultFeatures(): Scorer[] {
  return featureNames.map((name, j) => ({
    name,
    needs: ['references'],
    languages: ['en'],
    bind(topic) {
      const { ofText, ofSelection } = sharedBy(topic);
      return { score: (text) => ofText(text)[j], evaluate: (items) => ofSelection(items)[j] };
    },
  }));
}

/**
 * From 0 to 1: the factor on the features of a text that is overlong, repetitive, or not prose.
 * @internal
 */
export function discountOf(topic: PreparedTopic, text: string): number {
  return sharedBy(topic).analysis.discountOf(text);
}
