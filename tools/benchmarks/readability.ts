// Whether the faults that the default θ penalizes go with people's ratings of DUC 2006 summaries.
//   npx tsx tools/benchmarks/readability.ts
import { bootstrapMean, spearman } from '@theta/meta-eval';
import { analyzeTopic } from '@theta/scoring';
import { prepare, readSummary, runSync } from '@theta/text/light';
import { type Name, namesOf } from '../../packages/scoring/src/expected-rouge/readability/names.js';
import { repeatsOf } from '../../packages/scoring/src/expected-rouge/readability/repeats.js';
import { load } from '../models/default-data.js';

const FAULTS = ['Dangling openings', 'Names not introduced', 'Repeats'];
const RATINGS = ['clarity', 'focus', 'coherence', 'non-redundancy'];

/** How many names are used before they are introduced. `items` are the source sentences, in order. */
function bareNames(names: readonly Name[], items: readonly (number | undefined)[]): number {
  return names.filter(({ introductions, uses }) => {
    const first = items.find((item = -1) => introductions.includes(item) || uses.includes(item));
    return first !== undefined && uses.includes(first);
  }).length;
}

const topics = load({ folder: 'queries', name: 'duc2006' }).map((input) => {
  const topic = prepare(input);
  const names = namesOf(runSync(analyzeTopic(topic)));
  return topic.summaries
    .filter(({ human }) => !human)
    .map(({ text, judgments = {} }) => {
      const own = runSync(
        analyzeTopic(prepare({ language: 'en', documents: [text] }, { sentencePerLine: true })),
      );
      const faults = [
        own.dangling.reduce((sum, value) => sum + value, 0),
        bareNames(
          names,
          readSummary(topic, text).map(({ source }) => source),
        ),
        runSync(repeatsOf(own, [...own.lengths.keys()])).length,
      ];
      return { faults, judgments };
    });
});

console.log("Mean Spearman's ρ within a topic, with 95% intervals.\n");
console.log(`| Fault | ${RATINGS.join(' | ')} |\n|${' --- |'.repeat(RATINGS.length + 1)}`);
FAULTS.forEach((fault, i) => {
  const cells = RATINGS.map((rating) => {
    const correlations = topics.map((summaries) =>
      spearman(
        summaries.map(({ faults }) => faults[i]),
        summaries.map(({ judgments }) => judgments[rating]),
      ),
    );
    const { mean, interval } = bootstrapMean(
      correlations.filter((rho): rho is number => Number.isFinite(rho)),
    );
    return `${mean.toFixed(2)} [${interval?.low.toFixed(2)}, ${interval?.high.toFixed(2)}]`;
  });
  console.log(`| ${fault} | ${cells.join(' | ')} |`);
});
