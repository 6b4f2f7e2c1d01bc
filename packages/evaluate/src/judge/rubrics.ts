import { checkNames, checkNumber, type Need, OptionError, pick } from '@theta/core';

/** What a language model is asked to rate. */
export interface Rubric {
  /** What makes a summary good, and what the scores mean. Higher must be better. */
  readonly criterion: string;
  /** The lowest and the highest score, both whole numbers. Default `[1, 5]`. */
  readonly scale?: readonly [number, number];
  /** What the model is shown beside the summary, if the topic has it. Default: everything. */
  readonly shows?: readonly Need[];
  /** What a topic must have. Default: nothing. */
  readonly needs?: readonly Need[];
}

const PARTS: readonly Need[] = ['documents', 'references', 'query', 'background', 'pyramid'];

/** The four qualities that SummEval's raters judged (Fabbri et al., 2021), in our own words. */
export const rubrics = {
  relevance: {
    about: 'A language model rates whether it holds what matters',
    value: {
      criterion: `Relevance: does the summary hold the most important content of the documents, and little else? If there is a query, what answers it is what matters. If you are given references and no documents, the references show what matters.
5: all the main points, and nothing needless. 4: one main point is missing, or a little is needless. 3: about half of the main points. 2: mostly minor details. 1: none of the main points.`,
      shows: ['documents', 'references', 'query'],
    },
  },
  consistency: {
    about: 'A language model rates whether the sources support it',
    value: {
      criterion: `Consistency: do the documents support every statement of the summary? Check names, numbers, dates, negations and who did what. Use no outside knowledge. Leaving something out is no fault.
5: everything is supported. 4: a minor detail is not. 3: one important statement is not. 2: several are not, or one contradicts the documents. 1: the main message is unsupported or contradicted.`,
      shows: ['documents'],
      needs: ['documents'],
    },
  },
  coherence: {
    about: 'A language model rates whether its sentences make a whole',
    value: {
      criterion: `Coherence: do the sentences form a well-ordered whole, in which each follows from the last and every pronoun and name is clear? Do not rate what the summary covers.
5: it reads as one text. 4: one awkward step. 3: understandable, but loosely ordered. 2: mostly unconnected statements. 1: it cannot be followed.`,
      shows: [],
    },
  },
  fluency: {
    about: 'A language model rates the grammar and wording of its sentences',
    value: {
      criterion: `Fluency: is each sentence, taken alone, complete, grammatical and naturally worded? Do not rate the content or the order.
5: no faults. 4: a small fault or two. 3: faults that slow the reader down. 2: several sentences are hard to understand. 1: it is unreadable.`,
      shows: [],
    },
  },
} as const satisfies Record<string, { about: string; value: Rubric }>;

/** Resolves a built-in rubric's name or checks a custom rubric, and fills in the defaults. */
export function resolveRubric(rubric: string | Rubric): Required<Rubric> {
  const given = typeof rubric === 'string' ? pick<Rubric>(rubrics, 'rubric', rubric) : rubric;
  checkNames(given, ['criterion', 'scale', 'shows', 'needs']);
  const { criterion, scale = [1, 5], needs = [], shows = PARTS } = given;
  if (typeof criterion !== 'string' || criterion.trim() === '') {
    throw new OptionError('A rubric needs a "criterion": a text that says what to rate.');
  }
  const lowest = checkNumber("The scale's lowest score", scale[0], { integer: true });
  checkNumber("The scale's highest score", scale[1], {
    above: lowest,
    max: lowest + 100,
    integer: true,
  });
  for (const [name, parts] of Object.entries({ shows, needs })) {
    if (Array.isArray(parts) && parts.every((part) => PARTS.includes(part))) continue;
    throw new OptionError(`A rubric's "${name}" must be a list out of: ${PARTS.join(', ')}.`);
  }
  return { criterion: criterion.trim(), scale, needs, shows: [...new Set([...needs, ...shows])] };
}
