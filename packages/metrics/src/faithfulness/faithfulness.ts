import {
  fingerprint,
  type Measurement,
  type PreparedTopic,
  type Scorer,
  type SentenceSupport,
  sign,
} from '@theta/core';
import { version } from '../../package.json';
import { boundByText, checkPrepared } from '../bound.js';
import { weights } from '../generated/faithfulness-weights.js';
import { type CheckedSentence, checkSummary } from './check.js';
import type { Finding, Mark } from './checks/finding.js';
import { WORD_LISTS } from './languages.js';
import { sourcesOf, toEvidence } from './sources.js';

/**
 * How far the sources support a summary, from 0 to 1: the mean over its sentences. Each is aligned
 * with its nearest source sentences, and loses for numbers, dates, names, negations and roles that
 * differ, and for words that the sources lack. `measure` gives those words and the evidence.
 */
export function faithfulness(): Scorer {
  return {
    name: 'faithfulness',
    needs: ['documents'],
    signature: sign('faithfulness', { weights: fingerprint(JSON.stringify(weights)), version }),
    bind(topic) {
      checkPrepared(topic);
      return boundByText(topic, (text): Measurement => {
        const support = checkSummary(text, sourcesOf(topic)).map((checked) =>
          supportOf(checked, topic),
        );
        const sum = support.reduce((total, { score }) => total + score, 0);
        return {
          score: sum / (support.length || 1),
          support,
          warnings: warningsAbout(topic, support),
        };
      });
    },
  };
}

function supportOf(
  { sentence, findings, passages }: CheckedSentence,
  topic: PreparedTopic,
): SentenceSupport {
  const cost = findings.reduce((sum, { doubt, amount = 1 }) => sum + weights[doubt] * amount, 0);
  const unsupported = marksOf(findings).map(({ start, end, reason }) => ({
    text: sentence.text.slice(start, end),
    start: sentence.start + start,
    end: sentence.start + end,
    reason,
  }));
  return {
    ...sentence,
    score: Math.exp(-cost),
    unsupported,
    evidence: toEvidence(topic, passages),
  };
}

/** The marks in order. Those that overlap become one, with the reason of the earlier. */
function marksOf(findings: readonly Finding[]): Mark[] {
  const marks: Mark[] = [];
  for (const mark of findings
    .flatMap((finding) => finding.mark ?? [])
    .sort((a, b) => a.start - b.start)) {
    const last = marks.at(-1);
    if (!last || mark.start >= last.end) marks.push(mark);
    else marks[marks.length - 1] = { ...last, end: Math.max(last.end, mark.end) };
  }
  return marks;
}

function warningsAbout(topic: PreparedTopic, support: readonly SentenceSupport[]): string[] {
  const warnings = support.length === 0 ? ['The summary has no words, so it scores 0.'] : [];
  if (sourcesOf(topic).words.length === 0) warnings.push('The sources have no words.');
  if (!Object.hasOwn(WORD_LISTS, topic.language)) {
    warnings.push(
      `faithfulness does not know the negations of "${topic.language}", and reads its numbers only in figures.`,
    );
  }
  return warnings;
}
