import type { Summary, Topic } from '@theta/core';
import pickle from 'pickleparser';
import type { Source } from './source.js';

/** An entry of the authors' score files: one article. `doc_id` is its line among the articles. */
interface Scored {
  readonly doc_id: number;
  readonly ref_summ: string;
  readonly system_summaries: Readonly<
    Record<string, { system_summary: string; scores: { litepyramid_recall: unknown } }>
  >;
}

/** https://github.com/neulab/REALSumm */
export const realsumm: Source = {
  base: 'https://raw.githubusercontent.com/neulab/REALSumm/',
  credit:
    'REALSumm: Bhandari, Gour, Ashfaq, Liu and Neubig (2020), https://github.com/neulab/REALSumm. Pyramid scores are from crowd workers.',
  note: 'The articles are lower-cased and tokenized. The content units behind the scores are not fetched.',
  async convert(download) {
    const articles = (await download(ARTICLES)).toString().trim().split('\n');
    const topics = new Map<number, Topic & { summaries: Summary[] }>();
    for (const family of ['abs', 'ext']) {
      const file = await download(`master/scores_dicts/${family}.pkl`);
      // This parser builds plain data, and never executes code that a pickle refers to.
      const entries = Object.values(new pickle.Parser().parse<Record<string, Scored>>(file));
      for (const { doc_id: line, ref_summ, system_summaries } of entries) {
        const topic = topics.get(line) ?? {
          id: `realsumm-${line}`,
          language: 'en',
          documents: [{ id: '1', text: untag(articles[line]) }],
          references: [{ id: '1', text: untag(ref_summ) }],
          summaries: [],
        };
        for (const [name, { system_summary, scores }] of Object.entries(system_summaries)) {
          topic.summaries.push({
            system: `${family}_${name.replace(/\.txt$/, '')}`,
            text: untag(system_summary),
            judgments: { pyramid: toNumber(scores.litepyramid_recall) },
          });
        }
        topics.set(line, topic);
      }
    }
    return [...topics].sort(([a], [b]) => a - b).map(([, topic]) => topic);
  },
};

/** Pinned to a commit that is known to hold the file. */
const ARTICLES =
  '2b56592dba7b0ecd825f240d8bbda8a147df7b44/selected_docs_for_human_eval/abs/ptr_generator/src.txt';

/** The files put each sentence between <t> and </t>. */
function untag(text: string): string {
  const sentences = text.split(/<\/?t>/).map((sentence) => sentence.trim());
  return sentences.filter(Boolean).join('\n');
}

/** A Python float, or a NumPy one, which is pickled as its type and its eight bytes. */
function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return Buffer.from((value as { args: [unknown, Uint8Array] }).args[1]).readDoubleLE();
}
