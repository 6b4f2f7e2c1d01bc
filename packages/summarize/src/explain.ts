import { type Objective, type PreparedTopic, type Selection, startState } from '@theta/core';
import { mapInSteps, placeOf, type Steps } from '@theta/text/light';
import type { ChosenSentence, RankedSentence, SourceSentence } from './result.js';

/** The selected sentences, each with what the objective would lose without it. */
export function* contributions(
  topic: PreparedTopic,
  objective: Objective,
  selection: Selection,
): Steps<ChosenSentence[]> {
  const state = startState(objective);
  for (const item of selection) state.add(item);
  return yield* mapInSteps(selection, (item) => {
    state.remove(item);
    const contribution = state.gain(item);
    state.add(item);
    return { ...locate(topic, item), contribution: round(contribution) };
  });
}

/** Every sentence with its score as a summary of its own. */
export function* rank(topic: PreparedTopic, objective: Objective): Steps<RankedSentence[]> {
  const state = startState(objective);
  const scores = yield* mapInSteps(topic.sentences(), (_, item) =>
    round(state.value() + state.gain(item)),
  );
  const ranks = new Map<number, number>();
  scores
    .toSorted((a, b) => b - a)
    .forEach((score, place) => {
      if (!ranks.has(score)) ranks.set(score, place + 1);
    });
  return yield* mapInSteps(scores, (score, item) => ({
    ...locate(topic, item),
    score,
    rank: ranks.get(score) ?? 1,
  }));
}

function locate(topic: PreparedTopic, item: number): SourceSentence {
  const sentence = topic.sentences()[item];
  const { text, document, index, start, end } = sentence;
  return {
    text,
    document: topic.documents[document].id,
    documentIndex: document,
    index,
    start,
    end,
    item,
    ...placeOf(topic, sentence),
  };
}

/** Drops the rounding noise of incremental sums, which would give equal scores different ranks. */
function round(value: number): number {
  return Number(value.toPrecision(12));
}
