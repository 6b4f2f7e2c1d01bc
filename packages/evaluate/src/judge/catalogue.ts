import type { Catalogue, Scorer } from '@theta/core';
import { llmJudge } from './llm-judge.js';
import { type Rubric, rubrics } from './rubrics.js';

/** The options of `llmJudge`, as they are named in `ScorerOptions`. */
export interface NamedJudgeOptions {
  readonly judgeUrl?: string;
  readonly judgeModel?: string;
  readonly judgeKeyEnv?: string;
  readonly judgeConcurrency?: number;
  readonly rubric?: string | Rubric;
}

type Entry = Catalogue<(options: NamedJudgeOptions) => Promise<Scorer>>[string];

function entry(name: string, about: string, rubric?: string): Entry {
  const options = ['judgeUrl', 'judgeModel', 'judgeKeyEnv', 'judgeConcurrency'];
  const value: Entry['value'] = async (given) =>
    llmJudge({
      name,
      url: given.judgeUrl ?? '',
      model: given.judgeModel ?? '',
      keyEnv: given.judgeKeyEnv,
      concurrency: given.judgeConcurrency,
      rubric: rubric ?? given.rubric,
    });
  return { about, value, options: rubric ? options : [...options, 'rubric'] };
}

/** `llm-judge`, and a name for each built-in rubric, so that one table can hold several. */
export const judges: Readonly<Record<string, Entry>> = {
  'llm-judge': entry('llm-judge', 'A language model at --judge-url rates by a --rubric'),
  ...Object.fromEntries(
    Object.entries(rubrics).map(([rubric, { about }]) => [
      `llm-judge-${rubric}`,
      entry(`llm-judge-${rubric}`, about, rubric),
    ]),
  ),
};
