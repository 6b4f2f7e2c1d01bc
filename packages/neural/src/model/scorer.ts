import {
  batchScorer,
  InputError,
  LimitError,
  type Measurement,
  type ScoreRequest,
  type Scorer,
  type Settings,
  sign,
} from '@theta/core';
import { version } from '../../package.json';
import type { Model } from './model.js';

/** What a scorer on a model has of its own. */
export interface Definition extends Pick<Scorer, 'name' | 'needs' | 'uses' | 'languages'> {
  readonly settings?: Settings;
  readonly batchSize: number;
  measure(requests: readonly ScoreRequest[], signal?: AbortSignal): Promise<Measurement[]>;
}

/** The most characters in a summary, or in its references. Their vectors are held all at once. */
const LONGEST = 100_000;

/** A batched scorer that signs with its model, and releases it. */
export function modelScorer(model: Model, { settings, measure, ...rest }: Definition): Scorer {
  const sizeOf = ({ topic, text }: ScoreRequest): number => {
    if (typeof text !== 'string') throw new InputError('The candidate must be a string.');
    const references = rest.needs.includes('documents') ? [] : topic.references;
    const size = references.reduce((sum, reference) => sum + reference.text.length, 0);
    if (Math.max(text.length, size) <= LONGEST) return text.length + size;
    const limit = `${rest.name}'s limit of ${LONGEST.toLocaleString('en')} characters`;
    throw new LimitError(`A summary, or its references together, are past ${limit}.`, {
      place: `topic "${topic.id}"`,
      cure: 'Score them in parts, or choose another metric.',
    });
  };
  return batchScorer({
    ...rest,
    signature: sign(rest.name, { ...model.settings, ...settings, version }),
    threads: 'main',
    dispose: model.dispose,
    async measureBatch(requests, { signal } = {}) {
      // A batch of long texts is measured in parts, which bounds the memory.
      const parts: ScoreRequest[][] = [];
      let room = 0;
      for (const request of requests) {
        const size = sizeOf(request);
        if (size >= room) [room, parts[parts.length]] = [LONGEST, []];
        parts[parts.length - 1].push(request);
        room -= size;
      }
      const measurements: Measurement[] = [];
      for (const part of parts) measurements.push(...(await measure(part, signal)));
      return measurements;
    },
  });
}
