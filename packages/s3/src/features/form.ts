// The training data has no adversarial summaries, so these discounts are rules, not learned. Each
// is 1 for nearly every real summary.

import type { References } from './references.js';
import type { Sentence } from './word-table.js';

/** Surface statistics of a text. */
export interface Form {
  readonly sentences: number;
  readonly words: number;
  readonly stopwords: number;
  /** The number of pairs such as "the of", which occur in shuffled text but not in English. */
  readonly misplaced: number;
  /** A hash for each word and the one before it. */
  readonly pairs: readonly number[];
}

const ARTICLE = /^(an?|the|its|their)$/;
const PREPOSITION = /^(of|in|to|for|with|at|by|from)$/;
const AUXILIARY = /^(is|was|are|were|be|been|has|have|had|would|could|said)$/;
const OTHER_FUNCTION_WORD = /^(and|or|but|on|as|that|which|this|he|she|they|we|his|her)$/;

export function formOf(sentences: readonly Sentence[]): Form {
  const pairs: number[] = [];
  let stopwords = 0;
  let misplaced = 0;
  for (const words of sentences) {
    for (let i = 0; i < words.length; i++) {
      pairs.push((Math.imul(i > 0 ? words[i - 1].stem + 1 : 0, 0x9e3779b1) + words[i].stem) >> 0);
      if (!words[i].stop) continue;
      stopwords++;
      if (i > 0 && words[i - 1].stop && clash(words[i - 1].text, words[i].text)) misplaced++;
    }
  }
  return { sentences: sentences.length, words: pairs.length, stopwords, misplaced, pairs };
}

/** Whether one function word cannot follow another. */
function clash(first: string, second: string): boolean {
  if (ARTICLE.test(first)) {
    return [ARTICLE, PREPOSITION, AUXILIARY, OTHER_FUNCTION_WORD].some((kind) => kind.test(second));
  }
  if (second === 'of' || second === 'and') {
    return first === 'and' || PREPOSITION.test(first) || AUXILIARY.test(first);
  }
  if (first === 'to' || !PREPOSITION.test(first)) return false;
  return PREPOSITION.test(second) || AUXILIARY.test(second);
}

/** The form of texts put one after another. */
export function join(forms: readonly Form[]): Form {
  const sum = (key: Exclude<keyof Form, 'pairs'>): number =>
    forms.reduce((total, form) => total + form[key], 0);
  return {
    sentences: sum('sentences'),
    words: sum('words'),
    stopwords: sum('stopwords'),
    misplaced: sum('misplaced'),
    pairs: ([] as number[]).concat(...forms.map(({ pairs }) => pairs)),
  };
}

/**
 * A factor from 0 to 1 that reduces the recall of a text that is overlong, repetitive, or not
 * prose.
 */
export function discount(form: Form, references: References): number {
  const { words, stopwords, misplaced, pairs } = form;
  if (words === 0) return 0;
  const allowed = Math.max(150, (1.5 * references.length) / references.texts.length);
  const brevity = allowed / words;
  const variety = new Set(pairs).size / (0.6 * words);
  const prose = ((stopwords + 2) / (0.5 * references.stopShare * words)) ** 2;
  const order = 0.6 ** (((misplaced - 1) * 100) / Math.max(50, words));
  return Math.min(1, brevity) * Math.min(1, variety) * Math.min(1, prose) * Math.min(1, order);
}

/** From 0, for sentences twice as long as the references', to 1, for two thirds as long or less. */
export function choppiness({ sentences, words }: Form, references: References): number {
  const ratio = references.length / references.sentences.length / (words / sentences) || 0;
  return Math.min(1, Math.max(0, ratio - 0.5));
}
