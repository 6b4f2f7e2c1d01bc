import { getLanguage } from '@theta/text/light';
import type { Model } from './model.js';
import { concat, encodeTexts, meanVector, type TokenVectors } from './token-vectors.js';

/** A sentence's words, without its punctuation. */
export interface WordVectors {
  /** In lower case, as the model's vocabulary writes them. */
  readonly words: readonly string[];
  /** For each word, the sum of its tokens' vectors; end to end. */
  readonly vectors: Float32Array;
  /** The mean of all the tokens' vectors. */
  readonly embedding: Float32Array;
}

/** SentencePiece and byte-level vocabularies mark a word's start, and WordPiece its later parts. */
const [START, LATER] = [/^[▁Ġ]/, /^##(?=.)/];
const WORDED = /[\p{L}\p{N}]/u;

/** Encodes sentences together, each once, and gives a function to look them up. */
export async function encodeWords(
  model: Model,
  sentences: readonly string[],
  signal?: AbortSignal,
): Promise<(sentence: string) => WordVectors> {
  const distinct = [...new Set(sentences)];
  const tokensOf = await encodeTexts(model, distinct, signal);
  const encoded = new Map(distinct.map((text) => [text, toWords(model, tokensOf(text))]));
  return (sentence) => encoded.get(sentence) as WordVectors;
}

function toWords({ tokenizer, size }: Model, tokens: TokenVectors): WordVectors {
  const special = tokenizer.sequence([]).ids;
  const pieces = tokens.ids.map((id) => (special.includes(id) ? '' : tokenizer.spell(id)));
  const marksStarts = pieces.some((piece) => START.test(piece));
  const words: string[] = [];
  const vectors: Float32Array[] = [];
  let inWord = false;
  pieces.forEach((piece, token) => {
    const letters = piece.replace(START, '').replace(LATER, '').toLowerCase();
    const continues = inWord && (marksStarts ? !START.test(piece) : LATER.test(piece));
    inWord = WORDED.test(letters);
    if (!inWord) return;
    if (!continues) vectors[words.push('') - 1] = new Float32Array(size);
    const last = words.length - 1;
    words[last] += letters;
    for (let i = 0; i < size; i++) vectors[last][i] += tokens.vectors[token * size + i];
  });
  return { words, vectors: concat(vectors), embedding: meanVector(tokens) };
}

/** Whether a word is no English stop word. */
export function isContentWord(word: string): boolean {
  return !getLanguage('en').stopwords.has(word);
}

/** How alike two words are by their cosine: 0 up to 0.3, where unrelated words lie, and 1 from 0.9. */
export function likeness(cosine: number): number {
  return Math.min(1, Math.max(0, (cosine - 0.3) / 0.6));
}
