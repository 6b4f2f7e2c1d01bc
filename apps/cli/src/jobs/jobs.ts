import type { Topic } from '@theta/core';
import { type Failure, toFailure } from '@theta/kit/errors';

/** The per-topic jobs. Any thread can set one up from its name and plain flags. */
const jobs = {
  summarize: async () => (await import('./summarize.js')).summarizeJob,
  compress: async () => (await import('./compress.js')).compressJob,
  'upper-bound': async () => (await import('./upper-bound.js')).upperBoundJob,
  score: async () => (await import('./score.js')).scoreJob,
};

export type JobName = keyof typeof jobs;
type Setup<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobFlags<Name extends JobName> = Parameters<Setup<Name>>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Awaited<ReturnType<Setup<Name>>>>>;

/** One topic's result or failure. */
export type Outcome<Result> = { readonly result: Result } | { readonly failure: Failure };

/** Sets a job up, so that bad flags fail before any topic is read. */
export async function startJob<Name extends JobName>(
  name: Name,
  flags: JobFlags<Name>,
): Promise<(topic: Topic) => Promise<Outcome<JobResult<Name>>>> {
  const setup = (await jobs[name]()) as (
    flags: unknown,
  ) => Promise<(topic: Topic) => Promise<unknown>>;
  const work = await setup(flags);
  return (topic) =>
    work(topic).then(
      (result) => ({ result: result as JobResult<Name> }),
      (error) => ({ failure: toFailure(error) }),
    );
}
