import type { Objective, PreparedTopic, Problem } from '@theta/core';
import { constraintsOf, oncePerTopic } from '@theta/text/light';

const constant: Objective = { evaluate: () => 0 };

/** The search for a summary that fills the topic's budget. */
export function problemOf(topic: PreparedTopic, objective = constant): Problem {
  const key = `constraints ${JSON.stringify(topic.budget)}`;
  return { ...oncePerTopic(topic, key, () => constraintsOf(topic)), objective, fill: true };
}
