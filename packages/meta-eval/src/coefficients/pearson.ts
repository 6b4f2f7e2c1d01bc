import { unitScale } from '../moments.js';
import type { Weighted } from './kernel.js';

/** Pearson's r. */
export function pearsonKernel(x: Float64Array, y: Float64Array): Weighted {
  const [scaledX, scaledY] = [unitScale(x), unitScale(y)];
  return (weights) => productMoment(scaledX, scaledY, weights);
}

/** The weighted product-moment correlation. */
export function productMoment(x: Float64Array, y: Float64Array, weights: Int32Array): number {
  // Subtract a point with nonzero weight, so that large offsets cancel and constant data gives 0 /
  // 0.
  let origin = 0;
  while (weights[origin] === 0) origin++;
  let n = 0;
  let sumX = 0;
  let sumY = 0;
  let xx = 0;
  let yy = 0;
  let xy = 0;
  for (let i = origin; i < x.length; i++) {
    const weight = weights[i];
    const dx = x[i] - x[origin];
    const dy = y[i] - y[origin];
    n += weight;
    sumX += weight * dx;
    sumY += weight * dy;
    xx += weight * dx * dx;
    yy += weight * dy * dy;
    xy += weight * dx * dy;
  }
  const r = (n * xy - sumX * sumY) / Math.sqrt((n * xx - sumX ** 2) * (n * yy - sumY ** 2));
  return Math.max(-1, Math.min(1, r));
}
