import { type ChatOptions, type ChatResult, compressChat } from './chat/compress-chat.js';
import { isMessage, type Message } from './chat/messages.js';
import { checkChunks } from './chunks.js';
import { compressChunks } from './compress-chunks.js';
import type { Chunk, CompressOptions, CompressResult } from './types.js';

/**
 * Cuts chunks of context to a budget, and keeps what is likeliest to answer the query. What is kept
 * is verbatim and in order, with its titles, headings and table headers.
 */
export function compress<Metadata = unknown>(
  chunks: string | Chunk<Metadata> | readonly (string | Chunk<Metadata>)[],
  options: CompressOptions<Metadata>,
): Promise<CompressResult<Metadata>>;
/** Cuts a chat's history, as `compressChat` does. */
export function compress<Own extends Message>(
  messages: readonly Own[],
  options: ChatOptions,
): Promise<ChatResult<Own>>;
export async function compress(
  input: string | Chunk | readonly (string | Chunk | Message)[],
  options: CompressOptions,
): Promise<CompressResult | ChatResult> {
  if (Array.isArray(input) && isMessage(input[0])) return compressChat(input, options);
  return compressChunks(checkChunks(input as Chunk[]), options);
}
