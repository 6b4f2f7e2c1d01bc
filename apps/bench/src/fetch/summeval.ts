import type { Summary, Topic } from '@theta/core';
import type { Source } from './source.js';

/** A line of the published file: one system's summary of one article. */
interface Annotation {
  readonly id: string;
  readonly model_id: string;
  readonly decoded: string;
  readonly references: readonly string[];
  readonly expert_annotations: readonly Readonly<Record<string, number>>[];
  /** The article, which only a file that was paired with CNN/Daily Mail has. */
  readonly text?: string;
}

const DIMENSIONS = ['coherence', 'consistency', 'fluency', 'relevance'];

/** https://github.com/Yale-LILY/SummEval */
export const summeval: Source = {
  base: 'https://storage.googleapis.com/sfr-summarization-repo-research/',
  credit:
    'SummEval: Fabbri, Kryściński, McCann, Xiong, Socher and Radev (2021), https://github.com/Yale-LILY/SummEval. Judgments are the means of three expert raters.',
  note: 'Its authors publish it without the articles, so metrics can be studied on it, and θs only once you add "documents".',
  async convert(download) {
    const lines = (await download('model_annotations.aligned.jsonl')).toString().trim().split('\n');
    const topics = new Map<string, Topic & { summaries: Summary[] }>();
    for (const line of lines) {
      const row: Annotation = JSON.parse(line);
      const topic = topics.get(row.id) ?? {
        id: row.id,
        language: 'en',
        documents: row.text ? [{ id: '1', text: row.text }] : undefined,
        references: row.references.map((text, i) => ({ id: String(i + 1), text })),
        summaries: [],
      };
      topic.summaries.push({ system: row.model_id, text: row.decoded, judgments: meansOf(row) });
      topics.set(row.id, topic);
    }
    return [...topics.values()];
  },
};

function meansOf({ expert_annotations: ratings }: Annotation): Record<string, number> {
  const mean = (name: string): number =>
    ratings.reduce((sum, rating) => sum + rating[name], 0) / ratings.length;
  return Object.fromEntries(DIMENSIONS.map((name) => [name, mean(name)]));
}
