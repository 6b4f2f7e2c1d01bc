// How well faithfulness agrees with people, beside plain shares of copied n-grams.
// Usage: npx tsx tools/benchmarks/faithfulness.ts
import type { PreparedTopic, Scorer } from '@theta/core';
import { balancedAccuracy, bestThreshold, correlate, fisherInterval } from '@theta/meta-eval';
import { faithfulness, novelNgrams } from '@theta/metrics';
import { type Example, fit, predict, trainingExamples } from '../models/faithfulness-training.js';
import { loadPrepared, mean } from './judged.js';

type Judged = PreparedTopic & { readonly genre?: string };
const scorers: [string, Scorer, sign: number][] = [
  ['`faithfulness`', faithfulness(), 1],
  ['1 − `novel-1`', novelNgrams(1), -1],
  ['1 − `novel-3`', novelNgrams(3), -1],
];

/** All summaries' scores and judgments, each as one row. */
function rowsOf(
  scorer: Scorer,
  sign: number,
  topics: readonly Judged[],
  judgment: string,
): (number | undefined)[][] {
  const pairs = topics.flatMap((topic) => {
    const bound = scorer.bind(topic);
    return topic.summaries.map(({ text, judgments }) => [
      sign * bound.score(text),
      judgments?.[judgment],
    ]);
  });
  return [0, 1].map((side) => pairs.map((pair) => pair[side]));
}

function pearsonOn(topics: readonly Judged[], judgment: string): string[] {
  return scorers.map(([, scorer, sign]) => {
    const [scores, judgments] = rowsOf(scorer, sign, topics, judgment);
    const options = { level: 'global', coefficient: 'pearson' } as const;
    const { low, high } = fisherInterval([scores], [judgments], options);
    return `${correlate([scores], [judgments], options).value.toFixed(3)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
  });
}

/** Each domain is scored with weights and a threshold from the other seven. */
function leavingOneDomainOut(): string[] {
  const topics: Judged[] = loadPrepared('judged/summedits');
  const { edits, ratings } = trainingExamples();
  const labels = edits.map(({ target }) => target);
  const domains = [...new Set(edits.map(({ domain }) => domain))];
  return scorers.map(([, scorer, sign], which) => {
    const fixed = which === 0 ? undefined : rowsOf(scorer, sign, topics, 'faithful')[0];
    const accuracies = domains.map((held) => {
      const isHeld = ({ domain }: Example): boolean => domain === held;
      const refit = (): number[] => {
        const weights = fit(
          edits.filter((example) => !isHeld(example)),
          ratings,
        );
        return edits.map((example) => predict(weights, example));
      };
      const scores = fixed ?? refit();
      const only = (held: boolean): (number | null)[] =>
        labels.map((label, i) => (isHeld(edits[i]) === held ? label : null));
      return (
        balancedAccuracy(scores, only(true), { threshold: bestThreshold(scores, only(false)) }) ??
        Number.NaN
      );
    });
    const [least, most] = [Math.min(...accuracies), Math.max(...accuracies)].map((value) =>
      (100 * value).toFixed(0),
    );
    return `${(100 * mean(accuracies)).toFixed(1)} (${least} to ${most})`;
  });
}

const qags: Judged[] = loadPrepared('judged/qags');
const basse = loadPrepared('judged/basse');
const rows = [
  ['Set', ...scorers.map(([name]) => name)],
  ['---', ...scorers.map(() => '---')],
  ['SummEdits, balanced accuracy', ...leavingOneDomainOut()],
  ...['cnndm', 'xsum'].map((genre) => [
    `QAGS \`${genre}\`, r`,
    ...pearsonOn(
      qags.filter((topic) => topic.genre === genre),
      'faithful',
    ),
  ]),
  ...['es', 'eu'].map((code) => [
    `BASSE \`${code}\`, r`,
    ...pearsonOn(
      basse.filter(({ language }) => language === code),
      'consistency',
    ),
  ]),
];
for (const row of rows) console.log(`| ${row.join(' | ')} |`);
