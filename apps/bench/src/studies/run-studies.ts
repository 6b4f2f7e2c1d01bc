import { pick } from '@theta/core';
import type { Results, Section } from '../results.js';
import { hashOf } from '../tasks/hash.js';
import { studies } from './catalogue.js';
import { type RunSettings, StudyContext } from './common/context.js';
import type { Dataset } from './common/dataset.js';
import type { Ranking } from './common/study.js';
import { leadersOf } from './leaders.js';

/** A data set, and the names of the studies to run on it. */
export interface Plan {
  readonly dataset: Dataset;
  readonly studies: readonly string[];
}

/** Runs all the studies at once, so that there are always tasks to hand out. */
export async function runStudies(
  plans: readonly Plan[],
  settings: RunSettings,
): Promise<Pick<Results, 'digest' | 'sections' | 'failures' | 'skips' | 'leaders'>> {
  const contexts = plans.map(
    ({ dataset }, priority) => new StudyContext(dataset, settings, priority),
  );
  const done = await Promise.all(
    Object.keys(studies).flatMap((study) =>
      contexts.flatMap((context, d) =>
        plans[d].studies.includes(study) ? runStudy(study, context) : [],
      ),
    ),
  );
  const sections = done.map(({ rankings, ...section }) => section);
  const untimed = sections.map((section) => ({
    ...section,
    exhibits: section.exhibits.filter(({ timed }) => !timed),
  }));
  const leaders = plans.flatMap(({ dataset: { facts } }) => {
    const own = done.filter(({ dataset }) => dataset === facts.name);
    return leadersOf(
      facts.name,
      own.flatMap(({ rankings = [] }) => rankings),
    );
  });
  return {
    digest: hashOf(JSON.stringify(untimed)),
    leaders,
    sections,
    failures: contexts.flatMap((context) => context.failures()),
    skips: contexts.flatMap((context) => context.skips()),
  };
}

async function runStudy(
  study: string,
  context: StudyContext,
): Promise<Section & { readonly rankings?: readonly Ranking[] }> {
  const empty = { study, dataset: context.dataset.facts.name, claims: [], exhibits: [] };
  try {
    const found = await (await pick(studies, 'study', study)())(context);
    if (typeof found === 'string') return { ...empty, status: 'skipped', notes: [found] };
    return { ...empty, status: 'done', ...found };
  } catch (error) {
    if (process.env.THETA_DEBUG) throw error;
    return { ...empty, status: 'failed', notes: [(error as Error).message] };
  }
}
