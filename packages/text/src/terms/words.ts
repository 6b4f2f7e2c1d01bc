import type { PreparedTopic } from '@theta/core';
import type { Language } from '../languages/language.js';
import { getLanguage } from '../languages/registry.js';
import { readingOf } from '../reading.js';
import { mapInSteps, runSync, type Steps } from '../steps.js';
import { fold, tokenize } from '../tokens.js';
import { onceInSteps, oncePerTopic } from './memo.js';
import { Vocabulary } from './vocabulary.js';

/** A topic's sentences as numbered words: folded, but not stemmed or filtered. */
export interface Words {
  /** Each sentence's word ids, in order. */
  readonly sentences: readonly Int32Array[];
  /** By word id: the word, its stem, and whether it is a stop word. */
  readonly labels: readonly string[];
  readonly stems: readonly string[];
  readonly stop: readonly boolean[];
  /** The words of any other text, by the same rules. */
  read(text: string): { readonly word: string; readonly stem: string; readonly stop: boolean }[];
}

/** Tokenizes a topic's sentences, once. Stop words are matched by surface form, not by stem. */
export function wordsOf(topic: PreparedTopic): Words {
  return oncePerTopic(topic, 'words', () => runSync(wordSteps(topic)));
}

/** `wordsOf`, in steps. A word is stemmed by the language of the first document that has it. */
export function wordSteps(topic: PreparedTopic): Steps<Words> {
  return onceInSteps(topic, 'words', function* () {
    const { preprocessing } = topic;
    const { languages } = yield* readingOf(topic);
    const own = preprocessing.stopwords && new Set(preprocessing.stopwords.map(fold));
    const stemOf = (word: string, { stem }: Language): string =>
      preprocessing.stem === false ? word : stem(word);
    const isStop = (word: string, { stopwords }: Language): boolean => (own ?? stopwords).has(word);
    const vocabulary = new Vocabulary();
    const { labels } = vocabulary;
    const stems: string[] = [];
    const stop: boolean[] = [];
    const lists = yield* mapInSteps(topic.sentences(), ({ text, document }) => {
      const ids = tokenize(text, preprocessing).map((word) => vocabulary.add(word));
      for (let id = stems.length; id < labels.length; id++) {
        stems.push(stemOf(labels[id], languages[document]));
        stop.push(isStop(labels[id], languages[document]));
      }
      return ids;
    });
    const language = getLanguage(topic.language);
    const read: Words['read'] = (text) =>
      tokenize(text, preprocessing).map((word) => {
        const id = vocabulary.find(word);
        if (id !== undefined) return { word, stem: stems[id], stop: stop[id] };
        return { word, stem: stemOf(word, language), stop: isStop(word, language) };
      });
    return { sentences: pack(lists), labels, stems, stop, read };
  });
}

/** Packs lists of ids as views of one buffer, which is faster than separate arrays. */
export function pack(lists: readonly (readonly number[])[]): Int32Array[] {
  const buffer = new Int32Array(lists.reduce((sum, ids) => sum + ids.length, 0));
  let end = 0;
  return lists.map((ids) => {
    const start = end;
    for (let i = 0; i < ids.length; i++) buffer[end++] = ids[i];
    return buffer.subarray(start, end);
  });
}
