import { checkChoice, OptionError } from '@theta/core';
import type { AnswerModel } from '@theta/scoring/answers';
import { keptChunk, renderTitled } from './chunks.js';
import { type Context, contextOf, estimatesOf } from './context.js';
import { meterOf } from './meter.js';
import { checkOptions, signatureOf } from './options.js';
import { type Packing, pack, withNeeds } from './pack.js';
import { withPartialSentence } from './partial-sentence.js';
import { excerptsOf, whole } from './parts/join.js';
import type { Part } from './parts/part.js';
import { orderByChance } from './ranking/by-chance.js';
import { chancesOf, contentOf } from './ranking/chances.js';
import { repeatsLast } from './ranking/repeats.js';
import { retrieverWeights } from './ranking/retriever.js';
import type { Chunk, CompressOptions, CompressResult, Empty, KeptChunk } from './types.js';

/** `compress` for chunks. Cross-validation gives its own `model`. */
export async function compressChunks<Metadata>(
  chunks: readonly Chunk<Metadata>[],
  options: CompressOptions<Metadata>,
  model?: AnswerModel,
): Promise<CompressResult<Metadata>> {
  checkOptions(options, ['render', 'separator', 'retriever', 'wholeSentences']);
  const { render = renderTitled, separator = '\n\n', retriever, mark } = options;
  if (retriever !== undefined) checkChoice('retriever', retriever, ['score', 'order']);
  const weights = retriever && retrieverWeights(chunks, retriever);
  const meter = meterOf(options);
  const write = (kept: readonly KeptChunk<Metadata>[]): string =>
    kept.map((chunk) => checkText(render(chunk))).join(separator);
  const countSentences = (some: readonly Chunk[]): number =>
    meter.unit === 'sentences'
      ? contentOf(
          contextOf(
            some.map((one) => ({ ...one, pinned: false })),
            options,
          ).parts,
        ).length
      : 0;

  const all = chunks.map((chunk, index) => keptChunk(chunk, index, whole(chunk.text)));
  const originalCost = meter.count(write(all)) + countSentences(chunks);
  const limit = meter.limitFor(originalCost);
  const finish = (
    kept: readonly KeptChunk<Metadata>[],
    cost: number,
    { theta, warnings = [] }: Omit<Ranking, 'order'> = {},
  ): CompressResult<Metadata> => {
    const signature = signatureOf(options, meter, limit, { ...(theta && { theta }), retriever });
    return { text: write(kept), chunks: kept, cost, originalCost, limit, warnings, signature };
  };
  const empty = (reason: Empty['reason'], message: string): CompressResult<Metadata> => ({
    ...finish([], 0),
    empty: { reason, message },
  });
  if (chunks.length === 0) return empty('no-input', 'There are no chunks.');
  if (chunks.every(({ text }) => text.trim() === ''))
    return empty('blank', 'All the chunks are blank.');
  if (originalCost <= limit) return finish(all, originalCost);

  const context = contextOf(chunks, options);
  const { parts, frames } = context;
  const chunksOf = (kept: Iterable<number>, own: readonly Part[]): KeptChunk<Metadata>[] =>
    Array.from(excerptsOf(chunks, own, kept, mark), ([index, excerpt]) =>
      chunks[index].pinned ? all[index] : keptChunk(chunks[index], index, excerpt),
    );
  const estimates = estimatesOf(context, meter, (index) =>
    write([{ ...all[index], ...whole('') }]),
  );
  const pinnedSentences = countSentences(chunks.filter(({ pinned }) => pinned));
  const measure = (kept: Iterable<number>, own = parts): number =>
    meter.unit === 'sentences'
      ? [...kept].reduce((sum, part) => sum + estimates[part], pinnedSentences)
      : meter.count(write(chunksOf(kept, own)));
  const packing = { parts, estimates, measure, limit };

  const pinned = frames.filter((_, index) => chunks[index].pinned);
  const pinnedCost = pinned.length > 0 ? measure(pinned) : 0;
  if (pinnedCost > limit) {
    const message = `The pinned chunks cost ${pinnedCost}, and the budget is ${limit}.`;
    return empty('pinned-over-budget', message);
  }
  const share = (limit - pinnedCost) / (originalCost - pinnedCost);
  const ranking = await rank(context, packing, { ...options, model, weights, share });
  const { chances } = ranking;
  const order = repeatsLast(ranking.order, parts, chunks);
  const packed = pack(packing, pinned, order);
  const { kept, parts: final } =
    chances && !options.wholeSentences
      ? withPartialSentence(
          context.topic,
          packing,
          meter,
          { required: pinned, order, chances },
          packed,
        )
      : { kept: packed, parts };
  if (kept.size === 0) return empty('nothing-fits', nothingFits(packing, originalCost));
  return finish(chunksOf(kept, final), measure(kept, final), ranking);
}

interface Ranking {
  readonly order: number[];
  readonly chances?: Float64Array;
  /** The signature of the θ, if it is not `answer`. */
  readonly theta?: string;
  readonly warnings?: string[];
}

/** Orders the content by the `answer` θ or, when that has nothing to go by, by the default θ. */
async function rank(
  { topic, parts }: Context,
  packing: Packing,
  options: Parameters<typeof chancesOf>[2] & { weights?: number[]; share: number },
): Promise<Ranking> {
  const { weights, share } = options;
  if (topic.query || weights) {
    const { chances, isInformed } = await chancesOf(topic, parts, options);
    const weighted = chances.map((chance, place) => chance * (weights?.[parts[place].chunk] ?? 1));
    if (isInformed || weights)
      return { order: orderByChance(packing, weighted), chances: weighted };
  }
  const { genericOrder } = await import('./ranking/generic.js');
  const warning = 'The query names nothing in the chunks, so their main points were kept.';
  return { ...(await genericOrder(topic, parts, share)), warnings: topic.query ? [warning] : [] };
}

function nothingFits({ parts, estimates, measure, limit }: Packing, originalCost: number): string {
  const [shortest] = contentOf(parts)
    .map((place) => withNeeds(parts, [place]))
    .map((kept) => ({ kept, cost: kept.reduce((sum, part) => sum + estimates[part], 0) }))
    .sort((a, b) => a.cost - b.cost);
  const needed = shortest ? measure(shortest.kept, parts) : originalCost;
  return `Nothing fits the budget of ${limit}. The shortest passage, with its title and headings, costs ${needed}.`;
}

function checkText(rendered: unknown): string {
  if (typeof rendered === 'string') return rendered;
  throw new OptionError('"render" must return a string.');
}
