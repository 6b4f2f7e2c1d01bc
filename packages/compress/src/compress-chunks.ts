import { checkChoice, OptionError } from '@theta/core';
import type { AnswerModel } from '@theta/scoring/answers';
import { keptChunk, renderTitled } from './chunks.js';
import { contextOf, estimatesOf } from './context.js';
import { meterOf } from './meter.js';
import { checkOptions, signatureOf } from './options.js';
import { type Packing, pack, withNeeds } from './pack.js';
import { packWithPartialSentence } from './partial-sentence.js';
import { excerptsOf, whole } from './parts/join.js';
import { contentOf, type Part } from './parts/part.js';
import { type Ranking, rank } from './ranking/rank.js';
import { repeatsLast } from './ranking/repeats.js';
import { retrieverWeights } from './ranking/retriever.js';
import type {
  Chunk,
  CommonOptions,
  CompressOptions,
  CompressResult,
  Empty,
  KeptChunk,
} from './types.js';

/** `compress` for chunks. Cross-validation gives its own `model`. */
export async function compressChunks<Metadata>(
  chunks: readonly Chunk<Metadata>[],
  options: CompressOptions<Metadata>,
  model?: AnswerModel,
): Promise<CompressResult<Metadata>> {
  checkOptions(options, ['render', 'separator', 'retriever', 'wholeSentences']);
  const { render = renderTitled, separator = '\n\n', retriever, relevance, mark } = options;
  if (retriever !== undefined) checkChoice('retriever', retriever, ['score', 'order']);
  const weights = retriever && retrieverWeights(chunks, retriever);
  const meter = meterOf(options);
  const write = (kept: readonly KeptChunk<Metadata>[]): string =>
    kept.map((chunk) => checkText(render(chunk))).join(separator);
  const countSentences = (some: readonly Chunk[]): number =>
    meter.unit === 'sentences' ? countContent(some, options) : 0;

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
  const ranking = await rank(context, packing, { relevance, model, weights, share });
  const { chances } = ranking;
  const order = repeatsLast(ranking.order, parts, chunks);
  const { kept, parts: final } =
    chances && !options.wholeSentences
      ? packWithPartialSentence(context.topic, packing, meter, { required: pinned, order, chances })
      : { kept: pack(packing, pinned, order), parts };
  if (kept.size === 0) return empty('nothing-fits', nothingFits(packing, originalCost));
  return finish(chunksOf(kept, final), measure(kept, final), ranking);
}

/** The sentences, rows and code blocks in chunks, pinned or not. */
function countContent(chunks: readonly Chunk[], options: CommonOptions): number {
  const unpinned = chunks.map((chunk) => ({ ...chunk, pinned: false }));
  return contentOf(contextOf(unpinned, options).parts).length;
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
