import type { Interval } from '@theta/meta-eval';

/**
 * An interval as "[0.52, 0.65]".
 * @internal
 */
export function formatInterval({ low, high }: Interval, digits: number): string {
  return `[${low.toFixed(digits)}, ${high.toFixed(digits)}]`;
}

/**
 * A p-value to three decimals.
 * @internal
 */
export function formatP(p: number): string {
  return p < 0.001 ? '<0.001' : p.toFixed(3);
}

/**
 * A confidence level as "95%".
 * @internal
 */
export function formatLevel(confidence = 0.95): string {
  return `${Number((100 * confidence).toPrecision(6))}%`;
}
