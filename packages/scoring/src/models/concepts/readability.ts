import type { PreparedTopic } from '@theta/core';
import { ngramsOf, runSync } from '@theta/text/light';
import { Adjustments } from '../../expected-rouge/adjustments.js';
import { nearDuplicates } from '../../expected-rouge/readability/near-duplicates.js';
import { greatest } from '../../numbers.js';
import { anchorsOf } from './dangling.js';

/** What it costs to open in the middle of a document, as a share of the best sentence's worth. */
const MID_DOCUMENT_OPENING = 0.1;
/** Among more documents than these, such as reviews, none has a lead that sets the scene. */
const FEW_DOCUMENTS = 20;

/**
 * Takes away all that a sentence is `worth` when it repeats another of the summary, or when it
 * opens on "He" or "But" with none of the sentences that it may lean on. Of several
 * documents, a summary had also better open on one's first sentence.
 */
export function readabilityPenalties(topic: PreparedTopic, worth: Float64Array): Adjustments {
  const penalties = new Adjustments(topic);
  const distinct = penalties.distinct();
  for (const pair of runSync(nearDuplicates(ngramsOf(topic, 1), distinct))) {
    penalties.ifBoth(pair, Math.max(worth[pair[0]], worth[pair[1]]));
  }
  for (const [item, anchors] of anchorsOf(topic)) {
    if (penalties.originals[item] !== item) continue;
    penalties.unlessSupported([item], anchors, 1.01 * worth[item]);
  }
  const { documents, query, background } = topic;
  if (documents.length < 2 || documents.length > FEW_DOCUMENTS) return penalties;
  if (query || background.length > 0) return penalties;
  const penalty = MID_DOCUMENT_OPENING * greatest(worth);
  for (const [lead, { index, document }] of topic.sentences().entries()) {
    if (index > 0) continue;
    penalties.unlessSupported(
      distinct.filter((item) => item > lead && topic.sentences()[item].document === document),
      distinct.filter((item) => item <= lead),
      penalty,
    );
  }
  return penalties;
}
