// Thesis, Tables 4.4 and 4.6, and Figures 4.2 to 4.5.
import type { StudyContext } from './common/context.js';
import type { RunTopic } from './common/dataset.js';
import { MIN_TOPICS } from './common/held-out.js';
import { joinResults, type StudyResult } from './common/study.js';
import { summarizable } from './common/systems.js';
import { featureSpace } from './learning/feature-space.js';
import { learnedMetric } from './learning/metric.js';
import { learnedThetas } from './learning/thetas.js';

type Part = (context: StudyContext, topics: readonly RunTopic[]) => Promise<StudyResult>;

export async function learning(context: StudyContext): Promise<StudyResult | string> {
  const from = (topics: RunTopic[], ...parts: Part[]): Promise<StudyResult>[] | undefined =>
    topics.length < MIN_TOPICS ? undefined : parts.map((part) => part(context, topics));
  const metric = from(context.judgedTopics('references'), learnedMetric);
  const drawn = context.sample(context.topicsWith('documents', 'references'));
  const thetas =
    from(await summarizable(context, drawn), learnedThetas, featureSpace) ??
    from(context.sample(context.judgedTopics('documents')), learnedThetas);
  const parts = await Promise.all([...(thetas ?? []), ...(metric ?? [])]);
  if (parts.length === 0) {
    return `Cross-validation needs ${MIN_TOPICS} topics with two of documents, references and judgments.`;
  }
  const notes = [
    'Models are cross-validated in up to five folds, and all but SFOUR are ridge regressions. Each figure comes from a model that saw neither the topic nor one that shares a document with it.',
  ];
  return joinResults([{ notes }, ...parts]);
}
