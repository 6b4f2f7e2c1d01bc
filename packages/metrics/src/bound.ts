import {
  type BoundScorer,
  extract,
  InputError,
  isPrepared,
  type Measurement,
  type Objective,
  type PreparedTopic,
  startState,
  summaryLine,
} from '@theta/core';

/** Throws unless the topic came from `prepare`, which fills in the language and the lists. */
export function checkPrepared(topic: PreparedTopic): PreparedTopic {
  if (isPrepared(Object(topic))) return topic;
  throw new InputError('A metric is bound to a prepared topic.', {
    cure: 'Make one with prepare({ references }) of @theta/text/light.',
  });
}

/** Returns `text` if it is a string. */
export function checkText(text: string): string {
  if (typeof text === 'string') return text;
  throw new InputError(`A text must be a string, not of type ${typeof text}.`);
}

/** The texts of a topic's references, of which there must be one at least. */
export function referencesOf(topic: PreparedTopic): string[] {
  const { id, references } = checkPrepared(topic);
  if (references.length > 0) return references.map(({ text }) => text);
  throw new InputError('There is no reference to compare with.', { place: `topic "${id}"` });
}

/**
 * Builds a `BoundScorer` from a text measure and an objective. The objective is built, and the
 * documents are split, only on first use, so scoring texts does not pay for them.
 */
export function boundMetric(
  topic: PreparedTopic,
  measure: (text: string) => Measurement,
  objectiveOver: (sentences: readonly string[]) => Objective,
  isCoverage = false,
): BoundScorer {
  let built: Objective | undefined;
  const objective = (): Objective => (built ??= objectiveOver(topic.sentences().map(summaryLine)));
  return {
    measure,
    score: (text) => measure(text).score,
    evaluate: (selection) => objective().evaluate(selection),
    start: () => startState(objective()),
    structure: isCoverage ? () => objective().structure?.() ?? {} : undefined,
    submodular: isCoverage,
    isCoverage,
  };
}

/** A metric with no faster way to score a selection than to score its text. */
export function boundByText(
  topic: PreparedTopic,
  measure: (text: string) => Measurement,
): BoundScorer {
  return {
    measure: (text) => measure(checkText(text)),
    score: (text) => measure(checkText(text)).score,
    evaluate: (selection) => measure(extract(topic, selection)).score,
  };
}
