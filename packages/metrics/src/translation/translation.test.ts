import { dataPath, describeWith, loadTopics } from '@theta/testing';
import { prepare } from '@theta/text/light';
import { expect, test } from 'vitest';
import { bleu } from './bleu.js';
import { chrf } from './chrf.js';
import { cases } from './fixtures/sacrebleu.json';

test.each(cases)('$text scores as in sacreBLEU', (expected) => {
  const topic = prepare({ references: expected.references });
  expect(bleu().bind(topic).score(expected.text)).toBeCloseTo(expected.bleu, 10);
  expect(chrf().bind(topic).score(expected.text)).toBeCloseTo(expected.chrf, 10);
});

test('BLEU warns of a language without spaces', () => {
  const { warnings } = bleu()
    .bind(prepare({ references: ['港口因暴风雨关闭。'] }))
    .measure('港口关闭');
  expect(warnings).toEqual([expect.stringContaining('use chrf')]);
});

describeWith('data', 'on REALSumm', () => {
  test("the 2,500 scores add up to sacreBLEU 2.6.0's", () => {
    const sums = [bleu(), chrf()].map((metric) =>
      loadTopics(dataPath('data/realsumm.jsonl')).reduce((sum, topic) => {
        const bound = metric.bind(prepare(topic));
        return topic.summaries.reduce((total, { text }) => total + bound.score(text), sum);
      }, 0),
    );
    expect(sums).toEqual([expect.closeTo(27417.5223023, 6), expect.closeTo(103704.86250438, 6)]);
  });
});
