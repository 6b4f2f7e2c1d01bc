/** The chance that Student's t lies further from zero than `t`. */
export function studentTails(t: number, degreesOfFreedom: number): number {
  const [a, b] = [degreesOfFreedom / 2, 0.5];
  // Each computed by itself, since one minus the other would lose the digits of a far tail.
  const x = 1 / (1 + (t * t) / degreesOfFreedom);
  const y = 1 / (1 + degreesOfFreedom / (t * t));
  const factor = (x ** a * y ** b * gammaRatio(a)) / Math.sqrt(Math.PI);
  return x < (a + 1) / (a + b + 2)
    ? (factor * betaFraction(x, a, b)) / a
    : 1 - (factor * betaFraction(y, b, a)) / b;
}

/** The chance that a standard normal value lies further from zero than `z`. */
export function normalTails(z: number): number {
  const size = Math.abs(z);
  const density = Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2);
  // Laplace's continued fraction for the tail, or the power series for the centre.
  if (size > 2) return density / evaluate((n) => n / (size * size)) / size;
  let sum = 0;
  for (let n = 1, term = size; term > 1e-17; n += 2, term *= (z * z) / n) sum += term;
  return 1 - density * sum;
}

/** The z for which ±z holds this share of the normal distribution, by bisection. */
export function normalCriticalValue(confidence: number): number {
  let z = 0;
  for (let step = 8; step > 1e-16; step /= 2)
    if (normalTails(z + step) >= 1 - confidence) z += step;
  return z;
}

/** The continued fraction of the incomplete beta function (DLMF 8.17.22). */
function betaFraction(x: number, a: number, b: number): number {
  const numerator = (n: number): number => {
    const m = Math.floor(n / 2);
    return ((n % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m)) * x) / ((a + n - 1) * (a + n));
  };
  return 1 / evaluate(numerator);
}

/** 1 + d₁ / (1 + d₂ / (1 + …)), from the 500th term back, which is more than any of these needs. */
function evaluate(numerator: (n: number) => number): number {
  let value = 1;
  for (let n = 500; n > 0; n--) value = 1 + numerator(n) / value;
  return value;
}

/** Γ(a + ½) / Γ(a), by its recurrence up to where the asymptotic series is exact. */
function gammaRatio(a: number): number {
  if (a < 100) return (gammaRatio(a + 1) * a) / (a + 0.5);
  return Math.sqrt(a) * Math.exp(-1 / (8 * a) + 1 / (192 * a ** 3) - 1 / (640 * a ** 5));
}
