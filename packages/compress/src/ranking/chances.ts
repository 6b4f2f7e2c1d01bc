import type { BlockKind, PreparedTopic, Relevance } from '@theta/core';
import {
  type AnswerModel,
  answerChances,
  askRelevance,
  canAnswer,
  withRelevance,
} from '@theta/scoring/answers';
import { blocksOf } from '@theta/text/light';
import { contentOf, type Part } from '../parts/part.js';

/** The models that read the query. */
export interface Models {
  readonly relevance?: Relevance;
  readonly model?: AnswerModel;
}

/** A reference list, a menu or a heading with nothing under it repeats a query's words, and seldom answers it. */
const DISCOUNTS: Partial<Record<BlockKind, number>> = {
  heading: 0.1,
  reference: 0.2,
  boilerplate: 0.3,
};

/** Each part's chance of holding the answer, and whether the query had any bearing on that. */
export async function chancesOf(
  source: PreparedTopic,
  parts: readonly Part[],
  { relevance, model }: Models,
): Promise<{ chances: Float64Array; isInformed: boolean }> {
  const content = contentOf(parts);
  const blocks = blocksOf(source);
  // To the θ, rows and code blocks are sentences like any other.
  const sentences = content.map((place, index) => {
    const { text, chunk, start, end, block } = parts[place];
    const speaker = blocks[chunk][block]?.speaker;
    return { text, document: chunk, index, start, end, block, speaker };
  });
  const topic = { ...source, sentences: () => sentences };
  const asks = relevance && topic.query && content.length > 0;
  const lexical = answerChances(topic, model);
  const own = asks ? withRelevance(lexical, await askRelevance(topic, relevance)) : lexical;
  const chances = new Float64Array(parts.length);
  content.forEach((place, item) => {
    chances[place] = own[item] * (DISCOUNTS[parts[place].kind] ?? 1);
  });
  return { chances, isInformed: Boolean(asks) || canAnswer(topic) };
}
