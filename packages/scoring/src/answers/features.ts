import type { PreparedTopic } from '@theta/core';
import type { Features } from './columns.js';
import { linkFeatures } from './links.js';
import { matchesOf } from './matches.js';
import { overlapFeatures } from './overlap.js';
import { passagesOf } from './passages.js';
import { phraseFeatures } from './phrases.js';
import { shapeFeatures } from './shape.js';

/** @internal What the `answer` model reads of each of a topic's sentences. */
export function answerFeatures(topic: PreparedTopic): Features {
  const passages = passagesOf(topic);
  const passageOf = new Int32Array(topic.sentences().length);
  for (const [passage, { start, end }] of passages.entries()) passageOf.fill(passage, start, end);
  const context = { topic, passages, passageOf, ...matchesOf(topic) };
  const overlap = overlapFeatures(context);
  return {
    ...overlap,
    ...phraseFeatures(context),
    ...linkFeatures(context, overlap.titledScore),
    ...shapeFeatures(context),
  };
}
