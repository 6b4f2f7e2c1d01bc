// The commands' side of @theta/neural, which is installed only by those who want it.
import {
  type Catalogue,
  checkChoice,
  type Embed,
  InputError,
  OptionError,
  type Relevance,
  type Scorer,
} from '@theta/core';
import type { BertscoreOptions, DownloadProgress, ModelOptions, Precision } from '@theta/neural';
import { Option } from 'commander';
import { choiceOption, numberOption, repeatedOption } from './flags.js';
import { type ProgressBar, progressBar } from './progress.js';

/** The flags that choose a neural model and set BERTScore. */
export interface NeuralFlags {
  readonly neural?: boolean;
  /** Each is a model, or `USE=MODEL` for one metric or for `neural`. */
  readonly model?: readonly string[];
  readonly precision?: Precision;
  readonly threads?: number;
  readonly threshold?: number;
  readonly layer?: number;
  /** A data set, or a text file with a reference on each line. */
  readonly idf?: string;
  /** Three numbers, or a baseline file of bert-score's. */
  readonly rescale?: string;
  readonly measure?: BertscoreOptions['measure'];
}

const DATA_SET = /\.(jsonl?|ndjson|[ct]sv|xml)(\.gz)?$/i;

type NeuralEntry = Catalogue<(flags: NeuralFlags) => Promise<Scorer>>[string];

function entry(name: string, about: string, own: readonly string[] = []): [string, NeuralEntry] {
  const value = async (flags: NeuralFlags): Promise<Scorer> => {
    const make = (await importNeural(name)).neuralMetrics[name].value;
    const more =
      name === 'bertscore' ? await readBertscoreFlags(flags) : { threshold: flags.threshold };
    return withModel(name, flags, (options) => make({ ...options, ...more }));
  };
  const options = ['model', 'precision', 'threads', ...own];
  return [name, { about: `${about} (needs @theta/neural)`, value, options }];
}

/** The neural metrics, which can be listed without their package. */
export const neuralMetrics: Readonly<Record<string, NeuralEntry>> = Object.fromEntries([
  entry('bertscore', 'BERTScore: tokens matched by contextual vectors', [
    'layer',
    'idf',
    'rescale',
    'measure',
  ]),
  entry('faithfulness-nli', 'Faithfulness, with an entailment model'),
  entry('peak-neural', 'PEAK with contextual vectors', ['threshold']),
  entry('s3-neural', 'S3 with contextual vectors'),
]);

/** `--neural`. */
export function neuralOption(): Option {
  return new Option('--neural', 'match by meaning, with a transformer model (needs @theta/neural)');
}

/** `--model` and `--precision`. */
export function modelOptions(): Option[] {
  return [
    repeatedOption(
      '--model <name>',
      'a Hugging Face model or a folder; METRIC=NAME is for one metric (repeatable)',
    ),
    choiceOption('--precision <name>', "the model's weights (default: int8; bertscore: fp32)", [
      'fp32',
      'int8',
    ]),
  ];
}

/** `--layer`, `--idf` and `--rescale`. */
export function bertscoreOptions(): Option[] {
  return [
    numberOption('--layer <n>', "the layer that bertscore reads (default: bert-score's)", {
      min: 0,
      integer: true,
    }),
    new Option('--idf <file>', "weigh bertscore's tokens by a data set's or a file's references"),
    new Option('--rescale <baseline>', "bertscore's baseline: P,R,F, or a file of bert-score's"),
  ];
}

/** With `--neural`, the model of a text's relevance to a query. */
export async function neuralRelevance(flags: NeuralFlags): Promise<Relevance | undefined> {
  if (!flags.neural) return undefined;
  return withModel('neural', flags, (await importNeural('--neural')).loadRelevance);
}

/** With `--neural`, the model of sentence embeddings. */
export async function neuralEmbed(flags: NeuralFlags): Promise<Embed | undefined> {
  if (!flags.neural) return undefined;
  return withModel('neural', flags, (await importNeural('--neural')).loadEmbed);
}

async function importNeural(user: string): Promise<typeof import('@theta/neural')> {
  try {
    return await import('@theta/neural');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new InputError(`${user} needs the package @theta/neural, which is not installed.`, {
      cure: 'Run "npm install @theta/neural", with --global if theta is global. In a checkout of Theta, run "npm run build".',
      cause,
    });
  }
}

/** Loads the model that the flags choose for one use, and shows how far its download has come. */
async function withModel<Result>(
  use: string,
  { model: models = [], precision, threads }: NeuralFlags,
  load: (options: ModelOptions) => Promise<Result>,
): Promise<Result> {
  const chosen = new Map<string | undefined, string>();
  for (const text of models) {
    const [, only, name] = /^(?:([\w-]+)=)?(.*)$/s.exec(text) ?? [];
    if (only) checkChoice('metric in --model', only, [...Object.keys(neuralMetrics), 'neural']);
    chosen.set(only, name);
  }
  let bar: ProgressBar | undefined;
  const onDownload = ({ model, done, total = 0 }: DownloadProgress): void => {
    // The small files of a model come at once.
    if (Math.max(done, total) < 1e7) return;
    bar ??= progressBar(`Downloading ${model}`, { logEvery: 10_000 });
    bar.update(done, total, total ? `(${Math.round(total / 1e6)} MB)` : 'bytes');
  };
  const model = chosen.get(use) ?? chosen.get(undefined);
  return load({ model, precision, threads, onDownload }).finally(() => bar?.clear());
}

async function readBertscoreFlags(flags: NeuralFlags): Promise<BertscoreOptions> {
  const { layer, measure, idf, rescale } = flags;
  return {
    layer,
    measure,
    idf: idf === undefined ? undefined : await readReferences(idf),
    rescale: rescale === undefined ? undefined : await readBaseline(rescale),
  };
}

async function readReferences(file: string): Promise<string[]> {
  const { readText, readTopics } = await import('@theta/datasets');
  if (!DATA_SET.test(file)) return (await readText(file)).trimEnd().split(/\r?\n/);
  const texts: string[] = [];
  for await (const { references = [] } of readTopics(file)) {
    texts.push(...references.map(({ text }) => text));
  }
  return texts;
}

async function readBaseline(baseline: string): Promise<BertscoreOptions['rescale']> {
  if (!/^[\d.,\s-]+$/.test(baseline)) return (await import('@theta/datasets')).readText(baseline);
  const numbers = baseline.split(',').map(Number);
  const [precision, recall = precision, f = precision] = numbers;
  if (numbers.length === 1 || numbers.length === 3) return { precision, recall, f };
  throw new OptionError('--rescale takes one number, three (P,R,F), or a file.');
}
