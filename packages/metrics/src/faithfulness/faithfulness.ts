import {
  extract,
  type Measurement,
  type PreparedTopic,
  type Scorer,
  type SentenceSupport,
  sign,
  type TextSpan,
} from '@theta/core';
import { version } from '../../package.json';
import { checkPrepared, checkText } from '../bound.js';
import { findEvidence, nearest, sourcesOf } from './sources.js';
import { readWords, summarySentences } from './words.js';

/** How far the sources support a summary's sentences, from 0 to 1. `measure` gives the details. */
export function faithfulness(): Scorer {
  return {
    name: 'faithfulness',
    needs: ['documents'],
    signature: sign('faithfulness', { version }),
    bind(topic) {
      checkPrepared(topic);
      const measure = (text: string): Measurement => {
        const sentences = summarySentences(checkText(text), topic.language);
        const support = sentences.map((sentence) => check(topic, sentence));
        const sum = support.reduce((total, { score }) => total + score, 0);
        const warnings = sourcesOf(topic).holders.size > 0 ? [] : ['The sources have no words.'];
        return { score: sum / (support.length || 1), support, warnings };
      };
      const score = (text: string): number => measure(text).score;
      return { measure, score, evaluate: (selection) => score(extract(topic, selection)) };
    },
  };
}

function check(topic: PreparedTopic, sentence: TextSpan): SentenceSupport {
  const sources = sourcesOf(topic);
  const words = readWords(sentence.text, topic.language);
  const closest = sources.sentences[nearest(sources, words, 1)[0]] ?? [];
  const negated = closest.some(({ kind }) => kind === 'negation');
  const unsupported = words
    .filter(({ key, kind }) =>
      kind === 'negation' ? !negated : kind === 'content' && !sources.holders.has(key),
    )
    .map(({ kind, start, end }) => ({
      text: sentence.text.slice(start, end),
      start: sentence.start + start,
      end: sentence.start + end,
      reason: kind === 'negation' ? 'the source does not negate this' : 'not in the source',
    }));
  const evidence = findEvidence(topic, sentence.text, 2);
  return { ...sentence, score: 0.5 ** unsupported.length, unsupported, evidence };
}
