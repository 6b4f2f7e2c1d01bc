import type { Topic } from '@theta/core';
import type { Failure } from '@theta/kit/errors';
import type { Versions } from '../results.js';
import { hashOf } from './hash.js';
import type { taskKinds } from './kinds.js';
import type { NamedSpec } from './specs.js';

/** The name of a kind of task. */
export type TaskKind = keyof typeof taskKinds;
/** What a kind of task takes, and what it gives. Both are plain JSON. */
export type Input<Kind extends TaskKind> = Parameters<(typeof taskKinds)[Kind]>[0];
export type Output<Kind extends TaskKind> = Awaited<ReturnType<(typeof taskKinds)[Kind]>>;

/** A piece of work. Its result depends only on this, its topic and the installed versions. */
export interface Task<Kind extends TaskKind = TaskKind> {
  readonly kind: Kind;
  readonly input: Input<Kind>;
}

/** Tasks that are sent to a worker together. They carry their topic, so a worker needs no disk. */
export interface Batch {
  readonly versions: Versions;
  readonly topic?: HashedTopic;
  readonly tasks: readonly Task[];
}

/** A topic with the hash of its content. */
export interface HashedTopic {
  readonly hash: string;
  readonly content: Topic;
}

/** A task's result as JSON text, or its error. */
export type Outcome = { readonly json: string } | { readonly failure: Failure };

/** The key that a task's result is stored under. */
export function keyOf({ kind, input }: Task, versions: Versions, topic?: HashedTopic): string {
  return hashOf(JSON.stringify([kind, input, topic?.hash, versions]));
}

/** The scorer that a task scores or searches with, unless it has none or a trained one. */
export function namedScorerOf({ input }: Task): NamedSpec | undefined {
  const { scorer } = input as { scorer?: object };
  return scorer && 'name' in scorer ? (scorer as NamedSpec) : undefined;
}
