// The groups of flags that several commands share.
import type { Budget } from '@theta/core';
import type { Markup } from '@theta/datasets';
import {
  addGroup,
  COUNT,
  choiceOption,
  listOption,
  numberOption,
  pluginOption,
  repeatedOption,
  seedOption,
  threadsOption,
} from '@theta/kit/flags';
import { bertscoreOptions, modelOptions } from '@theta/kit/neural';
import { type Command, Option } from 'commander';

/** How files are read. */
export interface InputFlags {
  readonly encoding?: string;
  readonly markup?: Markup;
  readonly language?: string;
  readonly tokens?: 'word' | 'character';
  readonly sentencePerLine?: boolean;
}

/** How a data set is read and worked through. */
export interface DatasetFlags extends InputFlags {
  readonly dataset?: string;
  readonly idColumn?: string;
  readonly systemColumn?: string;
  readonly documentColumn?: string[];
  readonly referenceColumn?: string[];
  readonly candidateColumn?: string[];
  readonly keepGoing?: boolean;
  readonly threads?: number;
}

/** The timeout and the cache of slow scorers. */
export interface CacheFlags {
  readonly cache?: string;
  readonly timeout?: number;
}

/** The budget and the search. */
export interface SearchFlags extends Budget {
  readonly optimizer?: string;
  readonly solver?: string;
  readonly seed?: number;
  readonly evaluations?: number;
  readonly timeLimit?: number;
}

/** How a file's bytes become text. */
export function fileOptions(): Option[] {
  return [
    new Option('--encoding <name>', 'the encoding, such as windows-1251 (default: detected)'),
    choiceOption('--markup <format>', 'the markup of documents (default: detected)', [
      'text',
      'markdown',
      'html',
      'sgml',
      'subtitles',
      'email',
    ]),
  ];
}

export function addInputOptions(command: Command): Command {
  return addGroup(command, 'Input', [
    new Option('--language <code>', 'the language, such as en or de (default: detected)'),
    ...fileOptions(),
    choiceOption('--tokens <kind>', 'tokens of Chinese, Japanese and Thai', ['word', 'character']),
    new Option('--sentence-per-line', 'take each line of a document as one sentence'),
  ]);
}

/** The flags that name a table's columns. */
export function addColumnOptions(command: Command): Command {
  return addGroup(command, 'Data set', [
    new Option('--id-column <name>', "the column of topics' ids"),
    new Option('--system-column <name>', "the column of systems' names"),
    listOption('--document-column <names>', 'the columns of documents'),
    listOption('--reference-column <names>', 'the columns of references'),
    listOption('--candidate-column <names>', "the columns of systems' summaries"),
    new Option('--keep-going', 'report a bad topic and finish the rest'),
  ]);
}

export function addDatasetOptions(command: Command, { required = false } = {}): Command {
  const dataset = new Option('--dataset <path>', 'a data set in any supported format; - is stdin');
  return addColumnOptions(
    addGroup(command, 'Data set', [dataset.makeOptionMandatory(required), threadsOption()]),
  );
}

/** The flags for line-aligned files, in place of a data set. */
export function addAlignedOptions(command: Command): Command {
  return addGroup(command, 'Line-aligned files', [
    new Option('--candidates <files...>', "each system's summaries, one a line; - is stdin"),
    new Option('--references <files...>', 'references, one a line (repeat for several)'),
    new Option('--documents <files...>', 'sources, one a line, for metrics such as faithfulness'),
    new Option(
      '--sentence-separator <text>',
      'what separates the sentences of a line, such as "<n>"',
    ),
  ]);
}

export function addSearchOptions(command: Command): Command {
  addGroup(command, "Budget (default: the topic's, else 100 words)", [
    numberOption('--words <n>', 'at most this many words', COUNT),
    numberOption('--sentences <n>', 'at most this many sentences', COUNT),
    numberOption('--chars <n>', 'at most this many characters', COUNT),
    numberOption('--ratio <r>', "at most this share of the sources' words", { above: 0, max: 1 }),
  ]);
  return addGroup(command, 'Search', [
    new Option('--optimizer <name>', 'the search; see "theta list" (default: chosen for the θ)'),
    choiceOption('--solver <name>', 'the ILP solver (default: highs)', ['glpk', 'highs']),
    numberOption('--evaluations <n>', 'stop after this many evaluations', COUNT),
    numberOption('--time-limit <ms>', 'stop after this long; the result may then vary', {
      above: 0,
    }),
  ]);
}

/** The flags of `ScorerFlags` that any scorer may read. */
export function addScorerOptions(command: Command): Command {
  return command
    .addOption(seedOption())
    .addOption(pluginOption())
    .option('--vectors <file>', 'word vectors as GloVe or word2vec text (default: English ones)');
}

/** All the flags of `ScorerFlags` but `--tokens`, which is an input option. */
export function addMetricOptions(command: Command): Command {
  addGroup(addScorerOptions(command), 'Metric', [
    choiceOption('--compat <program>', "reproduce this program's scores", [
      'rouge-1.5.5',
      'rouge-score',
    ]),
    new Option('--stem', 'compare stems'),
    new Option('--remove-stopwords', 'leave out stop words'),
    numberOption('--limit-words <n>', 'cut summaries and references to this many words', COUNT),
    numberOption('--limit-bytes <n>', 'cut summaries and references to this many bytes', COUNT),
    choiceOption('--multi-ref <how>', 'pool the references, or take the closest', [
      'average',
      'best',
    ]),
    choiceOption('--measure <which>', 'which ROUGE value is the score', [
      'f',
      'recall',
      'precision',
    ]),
    numberOption('--weight <w>', "ROUGE-W's exponent (default: 1.2)", { min: 1, max: 5 }),
    numberOption('--threshold <t>', 'the similarity that makes a match in ROUGE-WE and PEAK', {
      above: 0,
      max: 1,
    }),
    choiceOption('--recipe <name>', "S3's features: Theta's own, or the published six", [
      'default',
      'published',
    ]),
  ]);
  addGroup(command, 'Neural metrics', [...modelOptions(), ...bertscoreOptions()]);
  return addJudgeOptions(command);
}

/** The flags of `llm-judge`, and those of `CacheFlags`. */
export function addJudgeOptions(command: Command): Command {
  addGroup(command, 'A language model as judge (llm-judge)', [
    new Option('--judge-url <address>', 'an OpenAI-compatible API, up to /v1 (no default)'),
    new Option('--judge-model <name>', "the model's name there"),
    new Option(
      '--rubric <name|file|text>',
      'relevance (default), consistency, coherence, fluency, or your own',
    ),
    new Option(
      '--judge-key-env <name>',
      'the variable that holds the key (default: THETA_JUDGE_KEY)',
    ),
    numberOption('--judge-concurrency <n>', 'concurrent requests (default: 4)', {
      ...COUNT,
      max: 256,
    }),
  ]);
  return addGroup(command, 'Slow scorers', [
    new Option('--cache <folder>', 'keep scores here, so that no later run computes them again'),
    numberOption(
      '--timeout <seconds>',
      'the longest wait for one batch (default: 600; llm-judge: 300)',
      { above: 0 },
    ),
  ]);
}

export function backgroundOption(): Option {
  return repeatedOption('--background <path>', 'what the reader already knows (repeatable)');
}
