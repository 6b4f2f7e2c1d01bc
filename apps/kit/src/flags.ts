import { checkChoice, checkNumber, type NumberRange } from '@theta/core';
import { type Command, Option } from 'commander';

/** An option whose value is a number in a range. */
export function numberOption(flags: string, description: string, range: NumberRange): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    const value = text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
    return checkNumber(String(option.long), value, range);
  });
}

/** An option whose value is one of a few names. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
): Option {
  const option = new Option(flags, description).choices(choices);
  return option.argParser((text) => checkChoice(String(option.long), text, choices));
}

/** An option that may be repeated. */
export function repeatedOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier?: string[]) => [
    ...(earlier ?? []),
    value,
  ]);
}

/** An option of names, separated by commas or repeated, and perhaps out of a few `choices`. */
export function listOption(
  flags: string,
  description: string,
  choices?: readonly string[],
): Option {
  const option = new Option(flags, description);
  if (choices) option.choices(choices);
  return option.argParser((value, earlier?: string[]) => {
    const names = value.split(',').flatMap((name) => name.trim() || []);
    if (choices) for (const name of names) checkChoice(String(option.long), name, choices);
    return [...new Set([...(earlier ?? []), ...names])];
  });
}

/** A whole number from 1 up. */
export const COUNT: NumberRange = { min: 1, integer: true };

/** Adds options under a heading of the help. */
export function addGroup(command: Command, heading: string, options: readonly Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup(`${heading}:`));
  return command;
}

/** `--plugin`, for every command that takes names. */
export function pluginOption(): Option {
  return repeatedOption(
    '--plugin <file>',
    'a module with your own θs, metrics or optimizers, or a model (repeatable)',
  );
}

/** `--threads`. */
export function threadsOption(): Option {
  return numberOption('--threads <n>', 'threads to work on (default: all cores)', {
    ...COUNT,
    max: 256,
  });
}

/** `--seed`. */
export function seedOption(): Option {
  return numberOption('--seed <n>', 'seed for random choices (default: 1)', { integer: true });
}

/** Ends a command's help with examples. */
export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}`,
  );
}
