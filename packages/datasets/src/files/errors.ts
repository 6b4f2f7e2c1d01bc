import { InputError } from '@theta/core';

const notThere = ['There is no such file or folder.', 'Check the path.'];
const forbidden = ['Permission is denied.', 'Check its permissions and those of its folder.'];
const full = ['The disk is full.', 'Free some space, or write to another disk.'];
const explanations = new Map([
  ['ENOENT', notThere],
  ['ENOTDIR', notThere],
  ['EACCES', forbidden],
  ['EPERM', forbidden],
  ['ENOSPC', full],
  ['EDQUOT', full],
  ['EROFS', ['The disk is read-only.', 'Write to another disk.']],
  ['EISDIR', ['This is a folder.', 'Name a file.']],
  ['ELOOP', ['Its symbolic links form a loop.', 'Name the file itself.']],
  ['ENAMETOOLONG', ['The name is too long.', 'Give a path, or pipe text in and name "-".']],
]);

/** The code of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** A system error as a message for users. Any other error is returned as it is. */
export function explain(cause: unknown, place: string): unknown {
  const code = codeOf(cause);
  if (code === undefined) return cause;
  const [problem, cure] = explanations.get(code) ?? [`${(cause as Error).message}.`];
  return new InputError(problem, { place, cure, cause });
}

/** Quotes the start of a user's text for use in a message. */
export function quote(text: string): string {
  return `"${text.slice(0, 60).replace(/\p{Cc}/gu, ' ')}${text.length > 60 ? '…' : ''}"`;
}
