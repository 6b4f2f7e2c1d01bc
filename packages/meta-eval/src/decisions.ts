import { decide, fitThreshold } from './coefficients/accuracy.js';
import type { Points } from './points.js';

const FOLDS = 10;

/**
 * Turns each score into a yes or a no; the last list holds the labels. Without a `threshold`, it is
 * chosen by 10-fold cross-validation over topics.
 */
export function decisions(points: Points, threshold?: number): Points {
  const labels = points.values[points.values.length - 1];
  const topics = new Map([...new Set(points.topic)].map((topic, place) => [topic, place]));
  const folds = points.topic.map(
    (topic, i) => (topics.size > 1 ? (topics.get(topic) ?? 0) : i) % FOLDS,
  );
  const decisionsOf = (scores: Float64Array): Float64Array => {
    if (threshold !== undefined) return decide(scores, threshold);
    const byFold = Array.from({ length: FOLDS }, (_, fold) => {
      const isOther = (_: number, i: number): boolean => folds[i] !== fold;
      return decide(scores, fitThreshold(scores.filter(isOther), labels.filter(isOther)));
    });
    return scores.map((_, i) => byFold[folds[i]][i]);
  };
  return { ...points, values: [...points.values.slice(0, -1).map(decisionsOf), labels] };
}
