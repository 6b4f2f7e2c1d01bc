import type { Document, PreparedTopic, Sentence, SentenceSupport } from '@theta/core';
import { oncePerTopic } from '@theta/text/light';
import { type Analyzer, analyzerOf } from './analyzer.js';
import { readWords, summarySentences, type Word } from './words.js';

/** A sentence, a heading, a table's row or a title, and its part of the sources' words. */
export interface Passage {
  /** What its words' offsets point into. It opens with the speaker's name, if there is one. */
  readonly text: string;
  readonly speaker?: string;
  readonly from: number;
  readonly to: number;
  /** Where it stands. A title or an author's name stands nowhere in the text. */
  readonly span?: Pick<Sentence, 'document' | 'start' | 'end'>;
}

/** All that the sources say, as one list of words. */
export interface Sources {
  readonly analyzer: Analyzer;
  readonly passages: readonly Passage[];
  readonly words: readonly Word[];
  /** For each word, its passage. */
  readonly passageOf: readonly number[];
  /** For each key, its places among the words. */
  readonly places: ReadonlyMap<string, readonly number[]>;
  /** The passages that hold a key. */
  readonly holders: (key: string) => ReadonlySet<number>;
}

const NONE: ReadonlySet<number> = new Set();

/** Reads a topic's documents, once. */
export function sourcesOf(topic: PreparedTopic): Sources {
  return oncePerTopic(topic, 'faithfulness', () => {
    const analyzer = analyzerOf(topic.language);
    const passages: Passage[] = [];
    const words: Word[] = [];
    const passageOf: number[] = [];
    const places = new Map<string, number[]>();
    for (const { text, speaker, span } of passagesOf(topic)) {
      const from = words.length;
      for (const word of readWords(text, analyzer)) {
        if (!places.get(word.key)?.push(words.length)) places.set(word.key, [words.length]);
        words.push(word);
        passageOf.push(passages.length);
      }
      if (words.length > from) passages.push({ text, speaker, from, to: words.length, span });
    }
    const known = new Map<string, Set<number>>();
    const holders = (key: string): ReadonlySet<number> => {
      if (!places.has(key)) return NONE;
      const found = known.get(key) ?? new Set(places.get(key)?.map((place) => passageOf[place]));
      known.set(key, found);
      return found;
    };
    return { analyzer, passages, words, passageOf, places, holders };
  });
}

/** The topic's sentences, and what stands between them: a summary may draw on a table too. */
function* passagesOf(topic: PreparedTopic): Generator<Pick<Passage, 'text' | 'speaker' | 'span'>> {
  const sentences = topic.sentences();
  let next = 0;
  for (const [document, source] of topic.documents.entries()) {
    for (const text of aboutOf(source)) yield { text };
    for (let done = 0; done < source.text.length; next++) {
      const sentence = sentences[next]?.document === document ? sentences[next] : undefined;
      const between = source.text.slice(done, sentence?.start);
      for (const { text, start, end } of /\S/.test(between)
        ? summarySentences(between, topic.language)
        : []) {
        const isLabel = sentence?.speaker && text.includes(sentence.speaker);
        yield {
          text,
          span: isLabel ? undefined : { document, start: done + start, end: done + end },
        };
      }
      if (!sentence) break;
      yield {
        text: sentence.speaker ? `${sentence.speaker}: ${sentence.text}` : sentence.text,
        speaker: sentence.speaker,
        span: sentence,
      };
      done = sentence.end;
    }
  }
}

function aboutOf({ title, metadata }: Document): string[] {
  const values = typeof metadata === 'object' && metadata ? Object.values(metadata) : [];
  return [title, ...values].filter((value) => typeof value === 'string');
}

/** Picks passages one by one. Rare words count more, and words that are already covered less. */
export function nearest(sources: Sources, words: readonly Word[], count: number): number[] {
  const { passages } = sources;
  const byKey = new Map<string, { holders: ReadonlySet<number>; weight: number }>();
  for (const { key, kind } of words) {
    const holders = sources.holders(key);
    const weight = Math.log(1 + passages.length / holders.size) * (kind === 'function' ? 0.25 : 1);
    byKey.set(key, { holders, weight });
  }
  const terms = [...byKey.values()];
  const picked: number[] = [];
  const scores = new Float64Array(passages.length);
  while (picked.length < count) {
    scores.fill(0);
    for (const { holders, weight } of terms)
      for (const passage of holders) scores[passage] += weight;
    for (const passage of picked) scores[passage] = 0;
    let [best, most] = [-1, 0];
    for (let i = 0; i < scores.length; i++) {
      // Of two passages with the same words, the shorter is the nearer.
      const score = scores[i] / (1 + (passages[i].to - passages[i].from) / 200);
      if (score > most) [best, most] = [i, score];
    }
    if (best < 0) break;
    picked.push(best);
    for (const term of terms) if (term.holders.has(best)) term.weight /= 4;
  }
  return picked;
}

/** Those of these passages that stand in a document's text, as evidence. */
export function toEvidence(
  topic: PreparedTopic,
  passages: readonly number[],
): SentenceSupport['evidence'] {
  return passages.flatMap((passage) => {
    const { span } = sourcesOf(topic).passages[passage];
    if (!span) return [];
    const { document, start, end } = span;
    return { document, start, end, text: topic.documents[document].text.slice(start, end) };
  });
}

/**
 * Up to `count` source sentences that bear on a sentence, best first.
 * @internal
 */
export function findEvidence(
  topic: PreparedTopic,
  sentence: string,
  count: number,
): SentenceSupport['evidence'] {
  const sources = sourcesOf(topic);
  // Two more, since a title or a speaker's label may be among them.
  return toEvidence(
    topic,
    nearest(sources, readWords(sentence, sources.analyzer), count + 2),
  ).slice(0, count);
}
