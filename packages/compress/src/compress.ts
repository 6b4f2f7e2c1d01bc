import { checkChunks } from './chunks.js';
import { compressChunks } from './compress-chunks.js';
import type { Chunk, CompressOptions, CompressResult } from './types.js';

/** Cuts chunks of context to a budget, and keeps what is likeliest to answer the query. */
export async function compress<Metadata = unknown>(
  chunks: string | Chunk<Metadata> | readonly (string | Chunk<Metadata>)[],
  options: CompressOptions<Metadata>,
): Promise<CompressResult<Metadata>> {
  return compressChunks(checkChunks(chunks), options);
}
