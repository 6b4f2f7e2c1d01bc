import { checkChoice, checkNames, checkNumber, InputError, Random } from '@theta/core';
import { type BoostedTrees, binsOf, type Columns, findLeaves, type Tree } from '@theta/scoring';
import { chooseSplits } from './splits.js';
import { thresholdsOf } from './thresholds.js';

/** The rows that trees are fitted to. */
export interface BoostingData {
  readonly columns: Columns;
  /** Any numbers, or for the logistic link, probabilities. */
  readonly targets: ArrayLike<number>;
  /** What each row counts for. Default 1. */
  readonly weights?: ArrayLike<number>;
}

/** The options of `fitBoostedTrees`. */
export interface BoostingOptions {
  /** `logistic` minimizes cross-entropy, and `identity` squared error. Default `logistic`. */
  readonly link?: BoostedTrees['link'];
  /** Default 300. */
  readonly trees?: number;
  /** At most 8. Default 6. */
  readonly depth?: number;
  /** Default 0.1. */
  readonly learningRate?: number;
  /** The penalty on a leaf's squared value. Default 5. */
  readonly l2?: number;
  /** The shares of the rows and of the features that choose a tree's splits. Default 0.5 each. */
  readonly rowShare?: number;
  readonly featureShare?: number;
  /** Default 1. */
  readonly seed?: number;
}

/** Gradient boosting (Friedman, 2001) of oblivious trees, with a Newton step in each leaf. */
export function fitBoostedTrees(data: BoostingData, options: BoostingOptions = {}): BoostedTrees {
  const { link, trees: count, depth, learningRate, l2, ...sampling } = settingsOf(options);
  const { columns, targets } = checkData(data);
  const weights = Float64Array.from(targets, (_, row) => data.weights?.[row] ?? 1);
  const random = new Random(sampling.seed);
  const thresholds = columns.map(thresholdsOf);
  const packed = columns.map((column, feature) => binsOf(column, thresholds[feature]));
  const bins = packed.map(({ buffer }) => new Uint8Array(buffer));
  const offset = offsetOf(link, targets, weights);
  const sums = new Float64Array(targets.length).fill(offset);
  const derivatives = new Float64Array(2 * targets.length);
  const packedLeaves = new Int32Array(packed[0].length);
  const leafOf = new Uint8Array(packedLeaves.buffer);
  const trees: Tree[] = [];

  for (let round = 0; round < count; round++) {
    for (let row = 0; row < sums.length; row++) {
      const predicted = link === 'logistic' ? 1 / (1 + Math.exp(-sums[row])) : sums[row];
      derivatives[2 * row] = weights[row] * (predicted - targets[row]);
      derivatives[2 * row + 1] =
        weights[row] * (link === 'logistic' ? predicted * (1 - predicted) : 1);
    }
    const rows = sampleRows(sums.length, sampling.rowShare, random);
    const offered = random.shuffle([...columns.keys()]);
    offered.length = Math.ceil(sampling.featureShare * columns.length);
    const splits = chooseSplits({ bins, derivatives, rows, features: offered }, depth, l2);
    const features = splits.map(({ feature }) => feature);
    const ranks = splits.map(({ rank }) => rank);
    findLeaves(packed, features, ranks, packedLeaves);
    const steps = newtonSteps(derivatives, leafOf, 2 ** splits.length, l2);
    const leaves = steps.map((step) => shorten(learningRate * step));
    for (let row = 0; row < sums.length; row++) sums[row] += leaves[leafOf[row]];
    trees.push({
      features,
      thresholds: splits.map(({ feature, rank }) => thresholds[feature][rank]),
      leaves,
    });
  }
  return { link, offset, trees };
}

function settingsOf(options: BoostingOptions): Required<BoostingOptions> {
  const settings = {
    link: checkChoice('link', options?.link ?? 'logistic', ['logistic', 'identity']),
    trees: checkNumber('trees', options.trees ?? 300, { min: 1, integer: true }),
    depth: checkNumber('depth', options.depth ?? 6, { min: 1, max: 8, integer: true }),
    learningRate: checkNumber('learningRate', options.learningRate ?? 0.1, { above: 0, max: 1 }),
    l2: checkNumber('l2', options.l2 ?? 5, { above: 0 }),
    rowShare: checkNumber('rowShare', options.rowShare ?? 0.5, { above: 0, max: 1 }),
    featureShare: checkNumber('featureShare', options.featureShare ?? 0.5, { above: 0, max: 1 }),
    seed: options.seed ?? 1,
  };
  checkNames(options, Object.keys(settings));
  return settings;
}

function checkData(data: BoostingData): BoostingData {
  const { columns, targets, weights = targets } = data;
  const isWhole = [...columns, weights].every(({ length }) => length === targets.length);
  if (isWhole && columns.length > 0 && targets.length > 0) return data;
  throw new InputError('The columns, targets and weights must be equally long, and not empty.');
}

/** The constant that fits best. */
function offsetOf(
  link: BoostedTrees['link'],
  targets: ArrayLike<number>,
  weights: Float64Array,
): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = weights.reduce((sum, weight, row) => sum + weight * targets[row], 0) / total;
  return link === 'logistic' ? Math.log((mean + 1e-6) / (1 - mean + 1e-6)) : mean;
}

function sampleRows(count: number, share: number, random: Random): Int32Array {
  const rows = new Int32Array(count);
  let size = 0;
  for (let row = 0; row < count; row++) {
    rows[size] = row;
    size += +(random.next() < share);
  }
  return rows.subarray(0, size);
}

/** −G / (H + l2) for each leaf, over all the rows. */
function newtonSteps(
  derivatives: Float64Array,
  leafOf: Uint8Array,
  leaves: number,
  l2: number,
): number[] {
  const sums = new Float64Array(2 * leaves);
  for (let row = 0; 2 * row < derivatives.length; row++) {
    sums[2 * leafOf[row]] += derivatives[2 * row];
    sums[2 * leafOf[row] + 1] += derivatives[2 * row + 1];
  }
  return Array.from({ length: leaves }, (_, leaf) => -sums[2 * leaf] / (sums[2 * leaf + 1] + l2));
}

/** Two digits keep a stored model small, and later trees make up for the rounding. */
function shorten(value: number): number {
  return Number(value.toPrecision(2)) || 0;
}
