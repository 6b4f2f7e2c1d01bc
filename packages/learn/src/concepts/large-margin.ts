import { coverageObjective, type PreparedTopic, Random, type Selection } from '@theta/core';
import { greedyM } from '@theta/optimizers';
import { featuresOf, type Network, predictAll } from '@theta/scoring';
import { problemOf } from '../data/search.js';
import { rounded, standardize } from './rows.js';
import { type LabelledConcepts, rowsOf, type TrainingData } from './training-data.js';

const EPOCHS = 6;
const RATE = 0.01;
const DECAY = 0.01;

/**
 * Learns linear coverage weights for words (`kind` 0) or bigrams (1), in the manner of Sipos,
 * Shivaswamy and Joachims (2012): the best extract should outscore any other by as much as it
 * beats it in ROUGE. The structured hinge loss is lowered by averaged subgradient steps.
 */
export async function fitLargeMargin(
  data: readonly TrainingData[],
  kind: number,
  seed?: number,
): Promise<Network> {
  const { rows, means, scales } = standardize(
    data.map(({ labelled }) => rowsOf(labelled[kind], seed)),
  );
  const toNetwork = (w: Float64Array): Network => ({
    weights: Object.fromEntries(rows.names.map((name, j) => [name, [rounded(w[j] / scales[j])]])),
    biases: [
      rounded(means.reduce((bias, mean, j) => bias - (w[j] * mean) / scales[j], w[means.length])),
    ],
    outputs: [1],
    offset: 0,
    link: 'identity',
  });
  /** The summed standardized features of the concepts that a selection covers, then their count. */
  const covered = ({ concepts }: LabelledConcepts, selection: Selection): Float64Array => {
    const sums = new Float64Array(means.length + 1);
    for (const id of new Set(selection.flatMap((item) => [...concepts.terms.sentences[item]]))) {
      featuresOf(concepts, id).forEach((value, j) => {
        sums[j] += (value - means[j]) / scales[j];
      });
      sums[means.length]++;
    }
    return sums;
  };

  const goals: Float64Array[] = [];
  for (const { topic, labelled } of data) {
    goals.push(covered(labelled[kind], await best(topic, labelled[kind], labelled[kind].shares)));
  }
  const [weights, average] = [0, 1].map(() => new Float64Array(means.length + 1));
  const random = new Random(seed);
  let step = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const t of random.shuffle([...data.keys()])) {
      const { topic, labelled } = data[t];
      const { concepts, shares } = labelled[kind];
      // The worst offender: an extract that the model likes and the references do not.
      const tempting = predictAll(toNetwork(weights), concepts).map(
        (weight, id) => weight - shares[id],
      );
      const rival = covered(labelled[kind], await best(topic, labelled[kind], tempting));
      const size = Math.max(1, goals[t][means.length]);
      step++;
      for (let j = 0; j < weights.length; j++) {
        weights[j] += RATE * ((goals[t][j] - rival[j]) / size - DECAY * weights[j]);
        average[j] += (weights[j] - average[j]) / step;
      }
    }
  }
  return toNetwork(average);
}

async function best(
  topic: PreparedTopic,
  { concepts }: LabelledConcepts,
  weights: ArrayLike<number>,
): Promise<Selection> {
  const objective = coverageObjective({ concepts: concepts.terms.sentences, weights });
  return (await greedyM(problemOf(topic, objective))).selection;
}
