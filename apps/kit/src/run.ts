import { inspect } from 'node:util';
import { OptionError, ThetaError } from '@theta/core';
import { type Command, CommanderError } from 'commander';
import { fromFailure, toFailure } from './errors.js';
import { note, printable } from './terminal.js';

/** Runs a program. It exits with 1 on bad input or a failed run, and with 2 on bad usage. */
export async function run(program: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader closed the pipe, as `head` does. That is no failure.
    if (error.code === 'EPIPE') process.exit(0);
    note(`error: The output could not be written (${error.message}).`);
    process.exit(1);
  });
  for (const command of [program, ...program.commands]) {
    command
      .exitOverride()
      .configureOutput({ outputError: (text, write) => write(printable(text)) });
  }
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else {
      fail(error);
      // A scorer that hangs, or an open stdin, would keep the process alive.
      setTimeout(() => process.stdout.write('', () => process.exit()), 1000).unref();
    }
  }
}

/** Reports an error and sets the exit code. `THETA_DEBUG=1` shows the stack. */
export function fail(error: unknown): void {
  const failure = error instanceof Error ? error : new Error(String(error));
  const { message } = fromFailure(toFailure(failure));
  note(`error: ${process.env.THETA_DEBUG ? inspect(failure) : message}`);
  if (!(failure instanceof ThetaError) && !process.env.THETA_DEBUG) {
    note('Set THETA_DEBUG=1 to see where this happened.');
  }
  process.exitCode = failure instanceof OptionError ? 2 : 1;
}
