import type { Level } from './levels.js';
import { mean, unitScale } from './moments.js';
import { byTopic, type Points } from './points.js';
import { magnitude, mergeTies } from './ties.js';

/** The residuals of a least-squares regression of the values on the covariate. */
export function regressOut(values: Float64Array, covariate: Float64Array): Float64Array {
  const scaled = unitScale(covariate);
  return subtract(values, scaled, slope(values, scaled));
}

/**
 * The points' residuals after regression on a covariate: per topic, on the systems' means or on all
 * points, depending on the level. Without a covariate, each system's mean is subtracted.
 */
export function residuals(points: Points, level: Level, covariate?: Float64Array): Points {
  const residualsOf = (values: Float64Array): Float64Array => {
    if (!covariate) {
      const means = systemMeans(points, values);
      return subtract(
        values,
        Float64Array.from(points.system, (s) => means.get(s) ?? 0),
        1,
      );
    }
    if (level === 'global') return regressOut(values, covariate);
    if (level === 'system') {
      const [y, x] = [values, covariate].map((list) =>
        Float64Array.from(systemMeans(points, list).values()),
      );
      return subtract(values, covariate, slope(y, x));
    }
    const covariates = byTopic(points, covariate);
    const all = new Float64Array(values.length);
    for (const [t, own] of byTopic(points, values).entries()) {
      all.set(regressOut(own, covariates[t]), points.starts[t]);
    }
    return all;
  };
  return { ...points, values: points.values.map(residualsOf) };
}

function slope(y: Float64Array, x: Float64Array): number {
  const [meanX, meanY] = [mean(x), mean(y)];
  const squares = x.reduce((sum, value) => sum + (value - meanX) ** 2, 0);
  const products = x.reduce((sum, value, i) => sum + (value - meanX) * (y[i] - meanY), 0);
  return squares > 0 ? products / squares : 0;
}

/** Subtracts the fit and merges near-ties, so that a perfect fit leaves no rounding noise. */
function subtract(values: Float64Array, fit: Float64Array, factor: number): Float64Array {
  return mergeTies(
    values.map((value, i) => value - factor * fit[i]),
    magnitude(values),
  );
}

function systemMeans({ systems, system }: Points, values: Float64Array): Map<number, number> {
  const [sums, counts] = [new Float64Array(systems), new Float64Array(systems)];
  for (let i = 0; i < values.length; i++) {
    sums[system[i]] += values[i];
    counts[system[i]]++;
  }
  return new Map([...new Set(system)].map((s) => [s, sums[s] / counts[s]]));
}
