/**
 * Computes a coefficient of fixed points, given an integer weight (a count) for each. It returns
 * NaN if undefined; public functions never pass that on. A resample only changes the weights, so
 * the points are sorted once.
 */
export type Weighted = (weights: Int32Array) => number;

/** Prepares a coefficient for the points (x, y). */
export type Kernel = (x: Float64Array, y: Float64Array) => Weighted;
