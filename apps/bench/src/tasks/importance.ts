import type { PreparedTopic } from '@theta/core';
import { pearson } from '@theta/meta-eval';
import { measureImportance } from '@theta/scoring';
import { ngramsOf } from '@theta/text';
import { type Skipped, skipIfRefused, type TaskContext } from './context.js';

/** A topic's quantities in the theory of importance, in bits, and how they match its references. */
export interface Quantities {
  readonly entropy: number;
  readonly potentialInformation: number;
  readonly summarizability: number;
  /** Pearson's r, over the sources' words, between their importance and their use in references. */
  readonly match?: number;
  /** The most important words, each with its share of that distribution and of the references. */
  readonly top: readonly { unit: string; importance: number; references: number }[];
}

/** The quantities of the θ_I of the thesis, which reads no query. */
export function quantities(
  { top }: { readonly top: number },
  { topic }: TaskContext,
): Promise<Quantities | Skipped> {
  return skipIfRefused(() => quantitiesOf(topic, top));
}

function quantitiesOf(topic: PreparedTopic, top: number): Quantities {
  const terms = ngramsOf(topic, 1);
  const report = measureImportance(topic, { top: terms.size, focus: 1 });
  const used = terms.encode(topic.references.map(({ text }) => text)).flatMap((ids) => [...ids]);
  const ids = terms.encode(report.units.map(({ unit }) => unit));
  const units = report.units.map(({ unit, importance }, i) => {
    const references = used.filter((id) => id === ids[i][0]).length / (used.length || 1);
    return { unit, importance, references };
  });
  const { entropy, potentialInformation, summarizability } = report;
  const match = pearson(
    units.map(({ importance }) => importance),
    units.map(({ references }) => references),
  );
  return { entropy, potentialInformation, summarizability, match, top: units.slice(0, top) };
}
