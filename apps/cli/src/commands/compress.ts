import {
  addExamples,
  addGroup,
  COUNT,
  choiceOption,
  numberOption,
  repeatedOption,
} from '@theta/kit/flags';
import { modelOptions, neuralOption } from '@theta/kit/neural';
import { Command, Option } from 'commander';
import { llmTokenOptions } from '../llm-tokens.js';
import { addDatasetOptions, fileOptions } from '../options.js';

export function compressCommand(): Command {
  const command = new Command('compress')
    .description("Cut a language model's context to a budget, and keep the answer.")
    .argument('[paths...]', 'files and folders, or JSON with chunks or a chat; - or none is stdin')
    .option('--query <text>', 'what the context is for (default: keep the main points)')
    .addOption(
      choiceOption('--format <format>', 'the output (default: text)', ['text', 'json', 'html']),
    )
    .action(async (paths, flags) =>
      (await import('../actions/compress.js')).compress(paths, flags),
    );
  addGroup(command, 'Budget (give one)', [
    ...llmTokenOptions(),
    numberOption('--words <n>', 'at most this many words', COUNT),
    numberOption('--sentences <n>', 'at most this many sentences, rows and code blocks', COUNT),
    numberOption('--chars <n>', 'at most this many characters', COUNT),
    numberOption('--ratio <r>', 'at most this share of the words', { above: 0, max: 1 }),
  ]);
  addGroup(command, 'What is kept', [
    repeatedOption('--pin <id>', 'keep this file or chunk whole (repeatable)'),
    choiceOption('--retriever <signal>', 'favour chunks with a high score, or that come first', [
      'score',
      'order',
    ]),
    new Option('--mark <text>', 'put this where text was cut out, such as "[…]"'),
    new Option('--whole-sentences', 'never keep only part of a long sentence'),
    neuralOption(),
    ...modelOptions(),
  ]);
  addGroup(command, 'Input', [
    new Option('--language <code>', 'the language, such as en or de (default: detected)'),
    ...fileOptions(),
  ]);
  addDatasetOptions(command);
  addGroup(command, 'Data set', [
    new Option('--system <name>', "the new summaries' name (default: compress)"),
  ]);
  return addExamples(command, [
    'theta compress docs/ --query "How do I retry an upload?" --llm-tokens 500',
    'theta compress chunks.json --query "warranty" --ratio 0.2 --format html > kept.html',
    'theta compress chat.json --llm-tokens 2000 --format json',
    'theta compress --dataset questions.jsonl --ratio 0.1',
  ]);
}
