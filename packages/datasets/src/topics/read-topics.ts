import { InputError, type Topic } from '@theta/core';
import { nameOf } from '../files/bytes.js';
import { checkOptions, type TopicOptions } from '../options.js';
import type { Entry } from './entry.js';
import { describe, type Fields, isFields } from './fields.js';
import { BY_ROWS, mayBeColumns, shape } from './flat.js';
import { entriesAt } from './formats.js';
import { JudgmentReader } from './judgments.js';
import { rowsOf } from './layouts.js';
import { Merger } from './merge.js';
import { placed, report } from './place.js';
import { validateTopic } from './validate.js';

/**
 * The topics of a data set: JSON Lines, a JSON array, CSV, TSV, a ROUGE-1.5.5 configuration or a
 * DUC or TAC folder, gzipped or not. `-` is stdin. Topics are validated and streamed, except that
 * rows which name a system are gathered into topics first. Unknown fields pass through.
 */
export async function* readTopics(path: string, options: TopicOptions = {}): AsyncGenerator<Topic> {
  checkOptions(options);
  const merger = new Merger(options);
  const judgments = new JudgmentReader(options);
  let count = 0;
  let mayBeByColumns = false;
  function toTopic(row: Fields, place: string): Topic[] {
    const { fields, grouping } = shape(row, { place, number: count, judgments }, options.columns);
    const topic = validateTopic(fields, place);
    if (!grouping || options.group === false) return [placed(topic, place)];
    merger.add(topic, place, grouping);
    return [];
  }
  function topicsIn({ place, read }: Entry): Topic[] {
    const record = read();
    if (!isFields(record)) {
      const cure = 'Write it as {"id": "…", "documents": ["…"]}.';
      throw new InputError(`A topic must be an object, not ${describe(record)}.`, { place, cure });
    }
    mayBeByColumns = count === 1 && mayBeColumns(record);
    return rowsOf(record).flatMap((row) => toTopic(row, place));
  }

  for await (const entry of entriesAt(path, options)) {
    count++;
    let topics: Topic[] = [];
    try {
      topics = topicsIn(entry);
    } catch (error) {
      report(error, options);
    }
    for (const topic of topics) yield topic;
  }
  yield* merger.topics(nameOf(path));
  if (mayBeByColumns) {
    options.onWarning?.(`${nameOf(path)}: Read as one topic. Are its lists columns? ${BY_ROWS}`);
  }
  if (count === 0) {
    const cure = 'Give it one topic a line.';
    throw new InputError('It is empty: there are no topics.', { place: nameOf(path), cure });
  }
}
