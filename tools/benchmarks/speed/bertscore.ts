import { measureAll, Random } from '@theta/core';
import { bertscore, type Precision } from '@theta/neural';
import { prepare } from '@theta/text/light';
import { tunedLayer } from '../../../packages/neural/src/bertscore/tuned-layers.js';
import { loadPrepared, mean } from '../judged.js';
import { contend, figure, type Row } from './harness.js';

interface Run {
  readonly seconds: number;
  /** Precision, recall and F of each pair. */
  readonly scores: number[][];
}

const MODELS = ['google-bert/bert-base-uncased', 'FacebookAI/roberta-base'];
const [PAIRS, THREADS] = [200, 2];

/** BERTScore beside Python's bert-score on REALSumm pairs. Neither side's time includes loading. */
export async function bertscores(): Promise<Row[]> {
  const all = loadPrepared('realsumm').flatMap((topic) =>
    topic.summaries.map(({ text }) => ({ topic, text })),
  );
  const requests = new Random(1).shuffle(all).slice(0, PAIRS);
  const pairs = JSON.stringify(requests.map(({ topic, text }) => [text, topic.references[0].text]));

  const ours = async (model: string, precision: Precision): Promise<Run> => {
    const scorer = await bertscore({ model, precision, threads: THREADS });
    await measureAll(scorer, [{ topic: prepare({ references: ['Warm up.'] }), text: 'Warm up.' }]);
    const began = performance.now();
    const measurements = await measureAll(scorer, requests);
    const seconds = (performance.now() - began) / 1000;
    await scorer.dispose?.();
    return {
      seconds,
      scores: measurements.map(({ precision = 0, recall = 0, f = 0 }) => [precision, recall, f]),
    };
  };

  const rows: Row[] = [];
  for (const model of MODELS) {
    const peer = contend<Run>(
      'bertscore.py',
      [model, tunedLayer(model), THREADS].map(String),
      pairs,
    );
    for (const precision of ['fp32', 'int8'] as const) {
      const { seconds, scores } = await ours(model, precision);
      const gaps = scores.flatMap((row, i) => row.map((x, j) => Math.abs(x - peer.scores[i][j])));
      const [usual, most] = [mean(gaps), Math.max(...gaps)].map((gap) => gap.toExponential(0));
      rows.push({
        work: `\`bertscore\`, ${model.split('/')[1]}, ${precision}; differs by ${usual}, at most ${most}`,
        ours: `${figure(PAIRS / seconds)} pairs/s`,
        peer: `bert-score ${figure(PAIRS / peer.seconds)}`,
        ratio: `${figure(peer.seconds / seconds)} ×`,
      });
    }
  }
  return rows;
}
