import type { PreparedTopic } from '@theta/core';
import { ngramsOf, type Terms, wordsOf } from '@theta/text/light';
import { type Concepts, conceptsOf } from './features.js';
import { type Lexicon, lookupIn } from './lexicon.js';
import { type Network, predictAll } from './network.js';

/** Networks that weigh each word and bigram: what `large-margin` trains, and `expected-rouge` once did. */
export interface ConceptsBody {
  readonly kind: 'concepts';
  /** The language that it was trained on. Others get untrained weights. */
  readonly language: string;
  readonly words: Network;
  readonly bigrams: Network;
  /** What a word counts for beside a bigram. More trades ROUGE-2 for ROUGE-1. */
  readonly wordWeight: number;
  readonly lexicon: Lexicon;
}

/** A topic's words or bigrams, and what covering each is worth. */
export interface ConceptWeights {
  readonly terms: Terms;
  readonly weights: Float64Array;
  /** The share of its weight that a concept earns again when it comes a second time. */
  readonly again?: Float64Array;
}

/** The weights of a topic's words and of its bigrams. */
export function weigh(model: ConceptsBody, topic: PreparedTopic): ConceptWeights[] {
  if (topic.language !== model.language) return untrained(topic);
  const [words, bigrams] = conceptsOf(topic, lookupIn(model.lexicon));
  return [expected(model.words, words, model.wordWeight), expected(model.bigrams, bigrams, 1)];
}

function expected(network: Network, concepts: Concepts, scale: number): ConceptWeights {
  const shares = predictAll(network, concepts);
  // Where a share p of references hold an n-gram, about p³ hold it twice: names, for the most part.
  const again = network.link === 'logistic' ? shares.map((p) => (p > 0.2 ? p * p : 0)) : undefined;
  return { terms: concepts.terms, weights: shares.map((p) => scale * Math.max(0, p)), again };
}

/** How much more a document's first sentence counts than a late one. */
const LEAD = 2;
/** Every sentence has n-grams that are said once and late, so those count for little. */
const ONE_MENTION = 0.95;

/** For any language: an n-gram is worth more the more documents hold it, the earlier and the oftener. */
function untrained(topic: PreparedTopic): ConceptWeights[] {
  const sentences = topic.sentences();
  const hasStopwords = wordsOf(topic).stop.includes(true);
  return [1, 2].map((n) => {
    const terms = ngramsOf(topic, n);
    const mentions = new Float64Array(terms.size);
    const lastDocument = new Int32Array(terms.size).fill(-1);
    terms.sentences.forEach((ids, item) => {
      const { document, index } = sentences[item];
      for (const id of ids) {
        if (lastDocument[id] !== document) mentions[id] += 1 + LEAD / (1 + index);
        lastDocument[id] = document;
      }
    });
    const weights = mentions.map((count, id) => {
      const repeats = Math.log(terms.sentenceCounts[id] / terms.documentCounts[id]);
      // With no stop words to leave out, length is the best sign of a content word.
      const content = hasStopwords ? 1 : Math.min(1, terms.label(id).length / (5 * n)) ** 2;
      return (content * (count + repeats - ONE_MENTION)) / topic.documents.length;
    });
    return { terms, weights };
  });
}
