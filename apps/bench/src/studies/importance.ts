// Thesis, chapter 5.
import type { StudyContext } from './common/context.js';
import { joinResults, type StudyResult } from './common/study.js';
import { againstJudgments } from './importance/judgments.js';
import { againstReferences, topicQuantities } from './importance/references.js';

export async function importance(context: StudyContext): Promise<StudyResult | string> {
  const topics = context.topicsWith('documents');
  if (topics.length === 0) return 'No topic has documents.';
  const notes = [
    context.describe(topics),
    'Update topics are those with a background. The published θs read K from the background alone, as the thesis does; importance also reads the query.',
  ];
  const parts = await Promise.all([
    againstJudgments(context),
    againstReferences(context, topics),
    topicQuantities(context, topics),
  ]);
  return joinResults([{ notes }, ...parts]);
}
