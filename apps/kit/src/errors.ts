import { InputError, LimitError, OptionError, ThetaError } from '@theta/core';

/** An error as plain data, which can be sent to another thread or machine. */
export interface Failure {
  readonly name: string;
  readonly problem: string;
  readonly place?: string;
  readonly cure?: string;
}

/** Finds a plugin's line in a stack trace: a frame outside `dist` and `node_modules`. */
const USERS_LINE = /^ +at (?!.*[/\\](?:dist|node_modules)[/\\]).*[/\\](.+\.[cm]?js:\d+):\d+\)?$/m;

/** Whatever was thrown, as plain data. */
export function toFailure(error: unknown): Failure {
  if (error instanceof ThetaError) {
    const { name, problem, place, cure, cause } = error;
    return { name, problem: problem + usersLine(cause), place, cure };
  }
  const message = error instanceof Error ? error.message : String(error);
  return { name: 'Error', problem: message + usersLine(error) };
}

function usersLine(error: unknown): string {
  const isForeign = error instanceof Error && !(error instanceof ThetaError);
  const line = isForeign && USERS_LINE.exec(error.stack ?? '')?.[1];
  return line ? ` (at ${line})` : '';
}

/**
 * Turns a failure back into an error. `where`, such as `file:line`, is prefixed to its place,
 * except for an `OptionError`.
 */
export function fromFailure({ name, problem, place, cure }: Failure, where?: string): ThetaError {
  if (name === 'OptionError') return new OptionError(problem, { place, cure });
  const details = { place: [where, place].filter(Boolean).join(', '), cure };
  return name === 'LimitError'
    ? new LimitError(problem, details)
    : new InputError(problem, details);
}
