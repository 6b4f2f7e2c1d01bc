import { checkChoice, checkNames, checkNumber, OptionError } from '@theta/core';
import { MODEL_OPTIONS, type ModelOptions } from '../model/checkpoint.js';

/** BERTScore's three numbers. */
export type Scores = Readonly<Record<(typeof MEASURES)[number], number>>;

/** The options of `bertscore`. The default model is FacebookAI/roberta-large, as in bert-score. */
export interface BertscoreOptions extends ModelOptions {
  /** Read the vectors after this many layers. Default: bert-score's choice, or else the last. */
  readonly layer?: number;
  /** Weigh tokens by their inverse document frequency in these texts: all the references. */
  readonly idf?: readonly string[];
  /**
   * The scores of unrelated texts, which become 0; or the text of one of bert-score's baseline
   * files, which has them for each layer.
   */
  readonly rescale?: Scores | string;
  /** Which number is the score. Default `f`. */
  readonly measure?: keyof Scores;
}

export const MEASURES = ['precision', 'recall', 'f'] as const;

/** The names of `BertscoreOptions`. */
export const BERTSCORE_OPTIONS = [...MODEL_OPTIONS, 'layer', 'idf', 'rescale', 'measure'] as const;

export function checkOptions(options: BertscoreOptions): void {
  checkNames(options, BERTSCORE_OPTIONS);
  const { idf, measure = 'f' } = options;
  checkChoice('measure', measure, MEASURES);
  if (idf === undefined) return;
  if (!Array.isArray(idf) || idf.length < 2 || idf.some((text) => typeof text !== 'string')) {
    throw new OptionError('idf must be a list of two texts or more.', {
      cure: 'Give it all the references of the data set.',
    });
  }
}

/** The baseline for a layer. A baseline file has the columns LAYER, P, R and F. */
export function baselineOf(rescale: Scores | string, layer: number): Scores {
  if (typeof rescale !== 'string') {
    for (const name of MEASURES) {
      checkNumber(`The baseline's ${name}`, rescale?.[name], { min: -1, max: 0.999 });
    }
    return rescale;
  }
  const rows = rescale.split('\n').map((line) => line.split(/[,\t]/).map(Number.parseFloat));
  const [, precision, recall, f] = rows.find(([first]) => first === layer) ?? [];
  if (f !== undefined) return baselineOf({ precision, recall, f }, layer);
  throw new OptionError(`The baseline has no row for layer ${layer}.`, {
    cure: "Give bert-score's baseline file for this model, with the columns LAYER, P, R and F.",
  });
}
