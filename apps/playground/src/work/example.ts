import type { Topic } from '@theta/core';
import topics from '../../../../examples/topics.jsonl?raw';
import { EMPTY, FIELDS, type Work } from './work.js';

const { documents, references }: Required<Topic> = JSON.parse(topics.split('\n')[0]);

/** What a first visit shows. The summary to check has faults on purpose. */
export const EXAMPLE: Work = {
  ...EMPTY,
  documents: documents.map(({ title, text }) => ({ title, text, origin: 'example' })),
  question: 'Who will pay for the repairs?',
  candidate:
    'A severe storm closed the harbour at Skerry on Monday. ' +
    'Repairing the damage will cost about 20 million euros. ' +
    'Ferry services to the outer islands will not resume on Friday.',
  reference: references[0].text,
};

/** Removes what is left of the example, once the user has a document of their own. */
export function withoutExample(work: Work): Work {
  const own = work.documents.filter(({ origin }) => origin !== 'example');
  if (own.every(({ text }) => text.trim() === '') && own.length < work.documents.length)
    return work;
  const left = FIELDS.filter((field) => EXAMPLE[field] !== '' && work[field] === EXAMPLE[field]);
  if (left.length === 0 && own.length === work.documents.length) return work;
  return { ...work, ...Object.fromEntries(left.map((field) => [field, ''])), documents: own };
}
