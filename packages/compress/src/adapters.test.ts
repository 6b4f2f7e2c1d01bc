import { Document } from '@langchain/core/documents';
import { BaseDocumentCompressor } from '@langchain/core/retrievers/document_compressors';
import { generateText, jsonSchema, stepCountIs, tool, wrapLanguageModel } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, test, vi } from 'vitest';
import { compressMiddleware } from './ai-sdk.js';
import { ThetaCompressor } from './langchain.js';

const documents = [
  ['Maple kettle', 'It boils fast. The warranty lasts for two years.'],
  ['Birch toaster', 'It has four slots. The warranty lasts for five years.'],
].map(([title, pageContent], i) => new Document({ id: `d${i}`, pageContent, metadata: { title } }));

test("LangChain's documents keep their ids and metadata, and hold what the budget counted", async () => {
  const onResult = vi.fn();
  const compressor = new ThetaCompressor({ budget: 8, onResult });
  const kept = await compressor.compressDocuments(documents, 'toaster warranty');
  expect(compressor).toBeInstanceOf(BaseDocumentCompressor);
  expect(kept).toStrictEqual([
    new Document({
      ...documents[1],
      pageContent: 'Birch toaster\nThe warranty lasts for five years.',
    }),
  ]);
  expect(onResult.mock.calls[0][0].text).toBe(kept[0].pageContent);
});

test('describe pins a document, and no documents give none', async () => {
  const compressor = new ThetaCompressor({
    budget: 12,
    describe: ({ id }) => ({ pinned: id === 'd0', title: undefined }),
  });
  expect(await compressor.compressDocuments(documents, 'slots')).toEqual([documents[0]]);
  expect(await compressor.compressDocuments([], 'slots')).toEqual([]);
});

function mockModel(...replies) {
  const doGenerate = async () => {
    const reply = replies.shift();
    const finishReason = { unified: reply.type === 'text' ? 'stop' : 'tool-calls' };
    return {
      content: [reply],
      finishReason,
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  };
  return new MockLanguageModelV3({ doGenerate });
}

test("the AI SDK's model gets a tool's result cut to the budget", async () => {
  const call = { type: 'tool-call', toolCallId: 'c', toolName: 'search', input: '{}' };
  const model = mockModel(call, { type: 'text', text: 'Five years.' });
  const execute = async () =>
    documents.map(({ pageContent: text, metadata }) => ({ ...metadata, text }));
  const { text } = await generateText({
    model: wrapLanguageModel({ model, middleware: compressMiddleware({ budget: 27 }) }),
    system: 'Be brief.',
    prompt: "How long is the toaster's warranty?",
    tools: { search: tool({ inputSchema: jsonSchema({ type: 'object' }), execute }) },
    stopWhen: stepCountIs(2),
  });
  const { prompt } = model.doGenerateCalls[1];
  expect(text).toBe('Five years.');
  expect(prompt.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'tool']);
  expect(prompt[3].content[0].output).toEqual({
    type: 'text',
    value: `${JSON.stringify((await execute()).slice(1))}\n\n[…]`,
  });
});

test('the call fails when not even the request fits', async () => {
  const model = wrapLanguageModel({
    model: mockModel(),
    middleware: compressMiddleware({ budget: 2 }),
  });
  await expect(generateText({ model, prompt: 'Is it raining?' })).rejects.toThrow(
    'the budget is 2',
  );
});
