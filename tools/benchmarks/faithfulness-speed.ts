// The time that faithfulness takes on 1,000 pairs, beside ROUGE-Lsum against the same sources.
// Usage: npx tsx tools/benchmarks/faithfulness-speed.ts

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Scorer, TopicInput } from '@theta/core';
import { dataPath, loadTopics, root } from '../testing/locations.js';
import { cpuSeconds } from './judged.js';

// The built packages, since tsx adds work to every closure.
const built = (path: string): string => pathToFileURL(join(root, 'packages', path)).href;
const { faithfulness, rougeLsum }: typeof import('@theta/metrics') = await import(
  built('metrics/dist/index.js')
);
const { prepare }: typeof import('@theta/text/light') = await import(built('text/dist/light.js'));
const topics = loadTopics(dataPath('data/summeval.jsonl'));

/** The least of three runs, each from raw text. */
function seconds(scorer: Scorer, field: keyof TopicInput, perSource: number): number {
  const run = (): void => {
    for (let pair = 0; pair < 1000; pair += perSource) {
      const { documents = [], summaries = [] } = topics[(pair / perSource) % topics.length];
      // The number makes each source a new text, so that no cache knows it.
      const bound = scorer.bind(
        prepare({ language: 'en', [field]: [`${documents[0].text} ${pair}`] }),
      );
      for (let i = 0; i < perSource; i++)
        bound.score(summaries[(pair + i) % summaries.length].text);
    }
  };
  return Math.min(...[1, 2, 3].map(() => cpuSeconds(run)));
}

console.log(
  '| 1,000 pairs of SummEval | `faithfulness` | `rouge-lsum` | Ratio |\n| --- | --- | --- | --- |',
);
for (const perSource of [1, 10]) {
  const [own, peer] = [
    seconds(faithfulness(), 'documents', perSource),
    seconds(rougeLsum(), 'references', perSource),
  ];
  console.log(
    `| ${perSource} a source | ${own.toFixed(2)} s | ${peer.toFixed(2)} s | ${(own / peer).toFixed(1)} |`,
  );
}
