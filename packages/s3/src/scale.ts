/** What S3 predicts. */
export type Target = 'pyramid' | 'responsiveness';

/** Each target's least and greatest value. */
export const scales: Readonly<Record<Target, readonly [number, number]>> = {
  pyramid: [0, 1],
  responsiveness: [1, 5],
};

/** The share of the scale, at either end, in which a prediction is compressed. */
const END = 0.1;

/** Maps a regression's value into the scale. Unlike clamping, this is strictly monotonic. */
export function onScale(value: number, target: Target): number {
  const [least, greatest] = scales[target];
  const margin = END * (greatest - least);
  const gap = (room: number): number => (margin * margin) / (2 * margin - room);
  if (value - least < margin) return least + gap(value - least);
  return greatest - value < margin ? greatest - gap(greatest - value) : value;
}
