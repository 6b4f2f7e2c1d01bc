import type { CompressOptions, CompressResult } from '@theta/compress';
import { bindScorer, type Catalogue, InputError, type Measurement } from '@theta/core';
import { faithfulness, jsEval, rouge } from '@theta/metrics';
import { optimizers } from '@theta/optimizers';
import { parseDocuments } from '@theta/readers';
import { thetas } from '@theta/scoring';
import { highs } from '@theta/solver-highs';
import { type SummarizeOptions, type SummaryResult, summarize } from '@theta/summarize';
import { languageCodes, prepare } from '@theta/text/light';
import type { Source } from '../work/work.js';

/** An entry of a menu. */
export interface Choice {
  readonly name: string;
  readonly label?: string;
  readonly about?: string;
}

/** The scores of a summary by some metrics. */
export interface Evaluation {
  /** ROUGE has three values, F, recall and precision; the others have one, and a note. */
  readonly scores: readonly { name: string; values: readonly number[]; about?: string }[];
  readonly warnings: readonly string[];
}

/** The largest file that the readers take, and the most that a text area holds while typing stays quick. */
const MOST_BYTES = 128 * 2 ** 20;
const MOST_CHARACTERS = 2_000_000;

/** The work that the page hands to a worker. What goes in and comes out is plain data. */
export const jobs = {
  async choices(): Promise<Record<string, Choice[]>> {
    const names = new Intl.DisplayNames('en', { type: 'language' });
    const languages = languageCodes()
      .map((name) => ({ name, label: names.of(name) ?? name }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return {
      theta: choicesOf(thetas, 'default'),
      optimizer: choicesOf(optimizers, 'auto'),
      language: [{ name: '', label: 'Detect' }, ...languages],
    };
  },

  async read(file: File): Promise<Source[]> {
    const { name } = file;
    const details = { place: name, cure: 'Split it, or use the theta command.' };
    if (file.size > MOST_BYTES) throw new InputError('It is larger than 128 MB.', details);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InputError('It cannot be read.', {
        place: name,
        cure: 'If it is a folder, drop its files.',
      });
    });
    const documents = await parseDocuments(bytes, { name });
    if (documents.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS) {
      throw new InputError(
        'It has more than the 2,000,000 characters that this page can show.',
        details,
      );
    }
    return documents.map(({ title = name, text, blocks, warnings }, i) => ({
      title,
      // A text area normalizes line ends to LF. Only plain text can have others, and it has no
      // blocks.
      text: blocks ? text : text.replace(/\r\n?/g, '\n'),
      blocks,
      warnings:
        i === 0
          ? warnings.map((warning) => warning.replace('use --encoding', 'save it as UTF-8'))
          : [],
      origin: 'file',
    }));
  },

  async summarize(
    documents: Source[],
    unit: string,
    amount: number,
    options: SummarizeOptions,
  ): Promise<SummaryResult> {
    const english = options.theta === 'embedding' ? await import('@theta/vectors-en') : undefined;
    const budget =
      unit === 'tokens' ? { budget: amount, cost: await tokenCounter() } : { [unit]: amount };
    return summarize(documents, {
      ...options,
      ...budget,
      solver: highs,
      vectors: english?.vectors,
    });
  },

  async compress(documents: Source[], options: CompressOptions): Promise<CompressResult> {
    const [{ compress }, cost] = await Promise.all([import('@theta/compress'), tokenCounter()]);
    return compress(documents, { ...options, cost });
  },

  async check(documents: Source[], summary: string, language?: string): Promise<Measurement> {
    const scorer = await bindScorer(faithfulness(), prepare({ documents, language }));
    return scorer.measure?.(summary) ?? { score: scorer.score(summary) };
  },

  async evaluate(summary: string, reference: string, language?: string): Promise<Evaluation> {
    const { scores, warnings } = rouge(summary, reference, { stem: true, language });
    const divergence = await bindScorer(
      jsEval(1, { stem: true }),
      prepare({ references: [reference], language }),
    );
    const rows = Object.entries(scores).map(([name, { f, recall, precision }]) => ({
      name,
      values: [f, recall, precision],
    }));
    return {
      scores: [
        ...rows,
        { name: 'js-eval-1', values: [-divergence.score(summary)], about: 'lower is better' },
      ],
      warnings,
    };
  },

  async s3(summary: string, reference: string): Promise<Evaluation> {
    const { pyramid, responsiveness, warnings } = (await import('@theta/s3')).s3(
      summary,
      reference,
    );
    const scores = [
      { name: 's3', values: [pyramid], about: 'pyramid, 0 to 1' },
      { name: 's3-responsiveness', values: [responsiveness], about: '1 to 5' },
    ];
    return { scores, warnings };
  },
};

async function tokenCounter(): Promise<(text: string) => number> {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
  // In a document, "<|endoftext|>" is ordinary text. By default the tokenizer refuses it.
  const options = { disallowedSpecial: new Set<string>() };
  return (text) => countTokens(text, options);
}

function choicesOf(catalogue: Catalogue<unknown>, first: string): Choice[] {
  const names = new Set([first, ...Object.keys(catalogue)]);
  return Array.from(names, (name) => ({ name, about: catalogue[name].about }));
}
