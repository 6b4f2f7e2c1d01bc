import { InputError, OptionError, type PreparedTopic, type Scorer } from '@theta/core';
import { tokenize } from '@theta/text/light';
import { defineScorer } from '../define.js';
import { additive, byText } from '../families/additive.js';
import type { ScorerTraits } from './from-function.js';

/** An extract: its text, its sentences, or their places in `topic.sentences()`. */
export type ExtractiveSummary = string | readonly (string | number)[];

/**
 * The θ of any extractive summarizer (Peyrard's thesis, Theorem 1). It is 1 for that summarizer's
 * summary and less for every other. Where the proof gives all others 0, which leaves a search
 * nothing to follow, each of its k sentences here adds 1/k and any other sentence takes 1/k away.
 */
export function fromSummarizer(
  summarizer: (topic: PreparedTopic) => ExtractiveSummary | Promise<ExtractiveSummary>,
  { name = 'summarizer', ...traits }: ScorerTraits = {},
): Scorer {
  if (typeof summarizer !== 'function') {
    throw new OptionError('fromSummarizer takes a function from a topic to a summary.');
  }
  const fetched = new WeakMap<PreparedTopic, ExtractiveSummary>();
  return defineScorer(name, {
    stopsEarly: true,
    ...traits,
    async prefetch(topic, options) {
      await traits.prefetch?.(topic, options);
      if (!fetched.has(topic)) fetched.set(topic, await summarizer(topic));
    },
    bind(topic) {
      const summary = fetched.get(topic) ?? summarizer(topic);
      if (typeof summary !== 'string' && !Array.isArray(summary)) {
        throw new InputError(`${name} gave neither a text nor a list of sentences.`, {
          cure: 'If it is asynchronous, bind it with bindScorer.',
        });
      }
      const chosen = sentencesOf(topic, summary, name);
      const unit = 1 / Math.max(1, chosen.size);
      return additive(
        topic,
        byText(topic, (sentence) => (chosen.has(keyOf(sentence)) ? unit : -unit)),
      );
    },
  });
}

/** Sentences are compared by their words, since summarizers differ in spacing and punctuation. */
function keyOf(sentence: string): string {
  return tokenize(sentence).join(' ');
}

/** The keys of an extract's sentences. A text is read as a run of the longest that match. */
function sentencesOf(topic: PreparedTopic, summary: ExtractiveSummary, name: string): Set<string> {
  const sentences = topic.sentences().map(({ text }) => tokenize(text));
  const keys = sentences.map((words) => words.join(' '));
  const known = new Set(keys);
  const lengths = [...new Set(sentences.map(({ length }) => length))].sort((a, b) => b - a);
  const refuse = (piece: string): never => {
    throw new InputError(`${name} gave "${piece}", which is no sentence of the documents.`, {
      place: `topic "${topic.id}"`,
      cure: 'Have it choose among topic.sentences().',
    });
  };
  const chosen = new Set<string>();
  for (const piece of typeof summary === 'string' ? [summary] : summary) {
    if (typeof piece === 'number') {
      chosen.add(keys[piece] ?? refuse(String(piece)));
      continue;
    }
    for (let words = tokenize(piece); words.length > 0; ) {
      const opening = (length: number): string => words.slice(0, length).join(' ');
      const length =
        lengths.find((length) => known.has(opening(length))) || refuse(`${opening(8)}…`);
      chosen.add(opening(length));
      words = words.slice(length);
    }
  }
  return chosen;
}
