// The published figures of Peyrard's thesis and the ACL 2017 paper for TAC 2008 and 2009, set A.
import type { Dataset } from './dataset.js';

type Year = '2008' | '2009';
type Figures = Readonly<Record<string, Readonly<Record<Year, readonly number[]>>>>;

/** r, τ and nDCG with the pyramid score, people's summaries included (Tables 3.1 and 4.4). */
const WITH_PYRAMID: Figures = {
  random: { 2008: [0.036, 0.015, 0.779], 2009: [0.02, 0.013, 0.735] },
  icsi: { 2008: [0.193, 0.129, 0.785], 2009: [0.188, 0.136, 0.772] },
  edmundson: { 2008: [0.19, 0.155, 0.792], 2009: [0.385, 0.276, 0.804] },
  'lexrank-published': { 2008: [0.259, 0.152, 0.826], 2009: [0.39, 0.25, 0.816] },
  'tfidf-1': { 2008: [0.267, 0.184, 0.824], 2009: [0.429, 0.271, 0.83] },
  'kl-1': { 2008: [0.202, 0.192, 0.781], 2009: [0.242, 0.216, 0.764] },
  'js-1': { 2008: [0.28, 0.23, 0.79], 2009: [0.262, 0.22, 0.76] },
  'rouge-1': { 2008: [0.748, 0.488, 0.961], 2009: [0.806, 0.547, 0.965] },
  'rouge-2': { 2008: [0.718, 0.49, 0.96], 2009: [0.803, 0.55, 0.963] },
  'js-eval-1': { 2008: [0.751, 0.495, 0.96], 2009: [0.82, 0.572, 0.965] },
  'js-eval-2': { 2008: [0.714, 0.474, 0.953], 2009: [0.775, 0.543, 0.952] },
  θ_Eval: { 2008: [0.755, 0.501, 0.965], 2009: [0.843, 0.588, 0.976] },
  // The ACL paper's Table 1 has no τ, and another nDCG.
  responsiveness: { 2008: [0.7031], 2009: [0.7174] },
};

/** The θs that the thesis compares throughout chapter 3, and its metrics. */
export const THESIS_THETAS = ['icsi', 'edmundson', 'lexrank-published', 'tfidf-1', 'kl-1', 'js-1'];
export const THESIS_METRICS = ['rouge-1', 'rouge-2', 'js-eval-1', 'js-eval-2'];

/** The published r, τ and nDCG of a scorer, if this is the data set that they were measured on. */
export function printedCorrelations(dataset: Dataset, name: string): readonly number[] | undefined {
  const year = yearOf(dataset);
  return year && Object.hasOwn(WITH_PYRAMID, name) ? WITH_PYRAMID[name][year] : undefined;
}

/** Recognizes TAC by the number of topics and their ids, such as D0801 or D0801-A. */
function yearOf({ topics, contentJudgment }: Dataset): Year | undefined {
  const are = (count: number, id: RegExp): boolean =>
    topics.length === count && topics.every((topic) => id.test(topic.id));
  if (contentJudgment !== 'pyramid') return undefined;
  if (are(48, /^D08\d\d[A-H]?(?:-A)?$/i)) return '2008';
  return are(44, /^D09\d\d[A-H]?(?:-A)?$/i) ? '2009' : undefined;
}
