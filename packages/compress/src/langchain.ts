import { Document, type DocumentInterface } from '@langchain/core/documents';
import { BaseDocumentCompressor } from '@langchain/core/retrievers/document_compressors';
import { checkChunks, renderTitled } from './chunks.js';
import { compressChunks } from './compress-chunks.js';
import type { Chunk, CompressOptions, CompressResult } from './types.js';

type Metadata = DocumentInterface['metadata'];

/** The options of `ThetaCompressor`: those of `compress`, but for the query. */
export interface ThetaCompressorOptions extends Omit<CompressOptions<Metadata>, 'query'> {
  /** A document's title, score and whether it is pinned. Default: `title` and `score` of its metadata. */
  readonly describe?: (document: DocumentInterface) => Pick<Chunk, 'title' | 'score' | 'pinned'>;
  /** Gets each whole result, with its cost, spans and warnings, and why it is empty if it is. */
  readonly onResult?: (result: CompressResult<Metadata>) => void;
}

/**
 * A LangChain.js document compressor. Each `pageContent` that it returns is the rendered chunk, so
 * together, joined by the separator, they are within the budget.
 */
export class ThetaCompressor extends BaseDocumentCompressor {
  constructor(private readonly options: ThetaCompressorOptions) {
    super();
  }

  /** What is left of the documents, in their order, with their ids and metadata. */
  async compressDocuments(documents: DocumentInterface[], query: string): Promise<Document[]> {
    const { describe, onResult, ...options } = this.options;
    const chunks = documents.map((document) => {
      const { id, pageContent: text, metadata } = document;
      const title = typeof metadata?.title === 'string' ? metadata.title : undefined;
      return { id, title, score: metadata?.score, ...describe?.(document), text, metadata };
    });
    const result = await compressChunks(checkChunks(chunks), { ...options, query });
    onResult?.(result);
    const { render = renderTitled } = options;
    return result.chunks.map(
      (chunk) =>
        new Document({
          id: documents[chunk.index].id,
          pageContent: render(chunk),
          metadata: chunk.metadata,
        }),
    );
  }
}
