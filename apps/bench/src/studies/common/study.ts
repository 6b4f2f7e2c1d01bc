import type { Findings, Role } from '../../results.js';
import type { StudyContext } from './context.js';
import type { RunTopic } from './dataset.js';
import type { Named } from './series.js';

/** An experiment on one data set. It gives its findings, or the reason that it cannot run. */
export type Study = (context: StudyContext) => Promise<StudyResult | string>;

/** A study's findings, with its entries for the top of the report. */
export interface StudyResult extends Findings {
  readonly rankings?: readonly Ranking[];
}

/** Candidates for a role, each with a value for each topic. Higher is better. */
export interface Ranking {
  readonly role: Role;
  readonly measure: string;
  readonly topics: readonly RunTopic[];
  readonly candidates: readonly Named[];
}

/** The results of a study's parts as one. */
export function joinResults(parts: readonly Partial<StudyResult>[]): StudyResult {
  return {
    notes: parts.flatMap(({ notes = [] }) => notes),
    claims: parts.flatMap(({ claims = [] }) => claims),
    exhibits: parts.flatMap(({ exhibits = [] }) => exhibits),
    rankings: parts.flatMap(({ rankings = [] }) => rankings),
  };
}
