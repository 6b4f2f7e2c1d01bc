import type { PreparedTopic } from '@theta/core';
import { ngramsOf, type Terms } from '@theta/text/light';
import { logOf } from '../../numbers.js';
import type { Ngrams } from '../ngrams.js';
import { column, type Features, mean, meanOver, relative, smoothed } from './table.js';

/** How much each sentence has in common with the rest of the sources. */
export function centralityFeatures(topic: PreparedTopic, { bigrams, ...ngrams }: Ngrams): Features {
  const content = ngramsOf(topic, 1);
  const { sentences, sentenceCounts, documentCounts, size } = content;
  const spread = column(size, (id) => logOf(sentenceCounts[id]));
  const centrality = meanOver(sentences, spread);
  const cosine = relative(centroidCosines(content));
  const { stop, first, second } = ngrams;
  const phrases = column(bigrams.size, (id) =>
    stop[first[id]] && stop[second[id]] ? 0 : logOf(bigrams.sentenceCounts[id]),
  );
  const shared = column(size, (id) => (documentCounts[id] - 1) / topic.documents.length);
  return {
    centrality: overMean(centrality),
    cosine,
    cosineNearby: smoothed(cosine, 2),
    cosineAround: relative(smoothed(cosine, 12)),
    phrasing: overMean(meanOver(bigrams.sentences, phrases, 4)),
    consensus: relative(meanOver(sentences, shared)),
    contentWords: column(sentences.length, (item) => sentences[item].length),
    ...mentionFeatures(topic, content, spread),
  };
}

/** How a sentence's words stand to their earlier mentions. */
function mentionFeatures(topic: PreparedTopic, content: Terms, spread: Float32Array): Features {
  const sentences = topic.sentences();
  const last = new Int32Array(content.size).fill(-1);
  const inOpening = new Int32Array(content.size).fill(-1);
  const [introduces, echo, continues] = [0, 1, 2].map(() => new Float32Array(sentences.length));
  content.sentences.forEach((ids, item) => {
    const { document, index } = sentences[item];
    const share = 1 / (ids.length + 2);
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      if (last[id] === item) continue;
      if (index === 0) inOpening[id] = document;
      if (inOpening[id] === document) echo[item] += share;
      if (last[id] < item - index) introduces[item] += share * spread[id];
      else if (last[id] >= item - 2) continues[item] += share;
      last[id] = item;
    }
  });
  return { introduces: relative(introduces), echo, continues };
}

/** Each sentence's cosine with the sources, times a constant. Rare and ubiquitous words count little. */
function centroidCosines({ sentences, sentenceCounts, size }: Terms): Float32Array {
  const idf = column(size, (id) => Math.log(1 + sentences.length / sentenceCounts[id]));
  const last = new Int32Array(size).fill(-1);
  return column(sentences.length, (item) => {
    const ids = sentences[item];
    let [product, squares] = [0, 0];
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      if (last[id] === item) continue;
      last[id] = item;
      product += idf[id] * idf[id] * (sentenceCounts[id] - 1);
      squares += idf[id] * idf[id];
    }
    return product / Math.sqrt(squares + 20);
  });
}

function overMean(values: Float32Array): Float32Array {
  const typical = mean(values);
  return column(values.length, (row) => (values[row] + 0.05) / (typical + 0.05));
}

/**
 * Whether the order of the sentences means anything: how many more content words neighbours share
 * than sentences far apart do, as a log ratio. It is near 0 for a heap of reviews in one file.
 */
export function cohesionOf(topic: PreparedTopic): number {
  const { sentences, size, sentenceCounts } = ngramsOf(topic, 1);
  const last = new Int32Array(size).fill(-2);
  // Rare words show it best: the topic's own are everywhere.
  const rare = (id: number): boolean => sentenceCounts[id] <= Math.max(3, sentences.length / 20);
  let [observed, expected] = [0, 0];
  sentences.forEach((ids, item) => {
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      if (last[id] === item || !rare(id)) continue;
      if (last[id] >= 0 && item - last[id] <= 2) observed++;
      expected += Math.min(1, (2 * (sentenceCounts[id] - 1)) / sentences.length);
      last[id] = item;
    }
  });
  return Math.log((observed + 5) / (expected + 5));
}
