import {
  InputError,
  type Measurement,
  type PreparedTopic,
  type Scorer,
  type Summary,
  sign,
} from '@theta/core';
import { version } from '../package.json';
import { checkPrepared } from './bound.js';

const USE_PEAK = 'The metric "peak" finds content units by itself.';

/**
 * The modified Pyramid score (Passonneau et al., 2005), which TAC reports: the weight of the units
 * that people found in a summary, over the most that an average reference's number of units can weigh.
 */
export function pyramid(): Scorer {
  return pyramidScorer('pyramid', (topic) => {
    const weights = topic.pyramid.map(({ weight }) => weight);
    // The number of references is at least the largest weight, even if the topic lacks their texts.
    const references = weights.reduce((a, b) => Math.max(a, b), topic.references.length || 1);
    return Math.max(1, Math.round(sum(weights) / references));
  });
}

/**
 * The original Pyramid score (Nenkova and Passonneau, 2004): the weight of a summary's units, over
 * the most that as many units can weigh. A unit that is not in the pyramid weighs 0.
 */
export function pyramidOriginal(): Scorer {
  return pyramidScorer('pyramid-original', (_topic, units) => units);
}

function pyramidScorer(
  name: string,
  idealSize: (topic: PreparedTopic, units: number) => number,
): Scorer {
  return {
    name,
    // Declared as optional so that a topic without one gets the more helpful error below.
    needs: [],
    uses: ['pyramid'],
    signature: sign(name, { version }),
    bind(topic) {
      const place = `topic "${checkPrepared(topic).id}"`;
      if (topic.pyramid.length === 0) {
        throw new InputError(`${name} needs people's annotations, and there is no "pyramid".`, {
          place,
          cure: USE_PEAK,
        });
      }
      const weights = new Map(topic.pyramid.map(({ id, weight }) => [id, weight]));
      const heaviest = [...weights.values()].sort((a, b) => b - a);
      const measure = (_text: string, summary?: Summary): Measurement => {
        if (!summary?.units) {
          throw new InputError(`${name} needs the "units" that people found in the summary.`, {
            place: summary ? `${place}, system "${summary.system}"` : place,
            cure: USE_PEAK,
          });
        }
        const found = [...new Set(summary.units)];
        const units = found.filter((id) => weights.has(id));
        const ideal = sum(heaviest.slice(0, idealSize(topic, found.length)));
        const weight = sum(units.map((id) => weights.get(id) ?? 0));
        const strays = units.length < found.length;
        const warnings = strays
          ? ['A unit of the summary is not in the pyramid, and weighs 0.']
          : [];
        return { score: ideal > 0 ? weight / ideal : 0, units, warnings };
      };
      return {
        measure,
        score: (text, summary) => measure(text, summary).score,
        evaluate() {
          throw new InputError(`${name} cannot score a summary that nobody has annotated.`, {
            place,
            cure: USE_PEAK,
          });
        },
      };
    },
  };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
