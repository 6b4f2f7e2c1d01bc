import type { ImportanceBody, ImportanceInputs } from '@theta/scoring';
import type { LossGradient } from './losses.js';

/** One topic to learn θ_I from. */
export interface ImportanceData {
  readonly inputs: ImportanceInputs;
  readonly loss: LossGradient;
}

/** The places of the first parameters, which are logs. After them comes β · log K for each word. */
const [ALPHA, BETA, SMOOTHING, FOCUS, WORDS] = [0, 1, 2, 3, 4];
/** The unlearned θ_I, where the search starts and the Gaussian priors are centred. */
const START = [1, 1, 1, 100].map(Math.log);
/** The priors' standard deviations. That of β is small: smoothing and focus can weaken K too. */
const SPREADS = [1, 0.1, 3, 3];
const WORD_SPREAD = 0.5;
const [STEPS, RATE] = [200, 0.15];

/**
 * The α, β and K that fit the topics best (the last proposal of Peyrard's thesis), by Adam on the
 * whole data. K gets an entry for each word that many topics have.
 */
export function fitImportance(topics: readonly ImportanceData[]): ImportanceBody {
  const words = commonWords(topics.map(({ inputs }) => inputs));
  const places = new Map([...words.keys()].map((stem, i) => [stem, WORDS + i]));
  const gradients = topics.map((topic) => gradientOn(topic, places));
  const parameters = new Float64Array(WORDS + words.size);
  parameters.set(START);
  const [mean, square] = [0, 1].map(() => new Float64Array(parameters.length));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = parameters.map(
      (value, j) => (value - (START[j] ?? 0)) / (SPREADS[j] ?? WORD_SPREAD) ** 2,
    );
    for (const addTo of gradients) addTo(gradient, parameters);
    const rate = RATE * (1 - step / STEPS);
    gradient.forEach((slope, j) => {
      mean[j] += 0.1 * (slope - mean[j]);
      square[j] += 0.01 * (slope ** 2 - square[j]);
      const size = Math.sqrt(square[j] / (1 - 0.99 ** step)) + 1e-8;
      parameters[j] -= (rate * mean[j]) / (1 - 0.9 ** step) / size;
    });
    parameters[FOCUS] = Math.max(0, parameters[FOCUS]);
  }

  const [alpha, beta, smoothing, focus] = parameters.map(Math.exp);
  const round = (value: number): number => Number(value.toPrecision(4));
  const knowledge = [...words.values()]
    .map((word, i) => [word, round(Math.exp(parameters[WORDS + i] / beta))] as const)
    .sort((a, b) => b[1] - a[1]);
  return {
    kind: 'importance',
    alpha: round(Math.min(alpha, 100)),
    beta: round(Math.min(beta, 100)),
    smoothing: round(smoothing),
    focus: round(focus),
    knowledge: Object.fromEntries(knowledge),
  };
}

/** By stem, a word for each that at least √n of the n topics have. Rarer ones tell of a topic. */
function commonWords(topics: readonly ImportanceInputs[]): Map<string, string> {
  const spellings = new Map<string, string[]>();
  for (const { stems, words } of topics) {
    stems.forEach((stem, id) => {
      if (!spellings.has(stem)) spellings.set(stem, []);
      spellings.get(stem)?.push(words[id]);
    });
  }
  const least = Math.max(2, Math.sqrt(topics.length));
  const common = [...spellings].filter(([, words]) => words.length >= least);
  // In sorted order, a spelling that most topics have is in the middle.
  return new Map(common.map(([stem, words]) => [stem, words.sort()[words.length >> 1]]));
}

/** A function that adds one topic's gradient, by the chain rule through α log d − β log K. */
function gradientOn(
  { inputs, loss }: ImportanceData,
  places: ReadonlyMap<string, number>,
): (gradient: Float64Array, parameters: Float64Array) => void {
  const { stems, background, interest } = inputs;
  const logCounts = Float64Array.from(inputs.sources, Math.log);
  const own = Int32Array.from(stems, (stem) => places.get(stem) ?? -1);
  return (gradient, parameters) => {
    const [alpha, beta, smoothing, focus] = parameters.subarray(0, WORDS).map(Math.exp);
    const nearness = logCounts.map((_, id) => 1 + (focus - 1) * interest[id]);
    const logKnown = nearness.map((near, id) => Math.log((background[id] + smoothing) / near));
    const logs = logCounts.map(
      (log, id) => alpha * log - beta * logKnown[id] - (own[id] < 0 ? 0 : parameters[own[id]]),
    );
    loss(logs).forEach((slope, id) => {
      gradient[ALPHA] += slope * alpha * logCounts[id];
      gradient[BETA] -= slope * beta * logKnown[id];
      gradient[SMOOTHING] -= (slope * beta * smoothing) / (background[id] + smoothing);
      gradient[FOCUS] += (slope * beta * focus * interest[id]) / nearness[id];
      if (own[id] >= 0) gradient[own[id]] -= slope;
    });
  };
}
