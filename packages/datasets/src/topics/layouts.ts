import { type Fields, isFields } from './fields.js';
import { findRoles, holdsText } from './roles.js';

/**
 * Flattens a record into rows. Most records are one row; these published layouts need converting.
 */
export function rowsOf(record: Fields): Fields[] {
  return (
    sacreRouge(record) ??
    qags(record) ??
    summEvalOnHub(record) ??
    realSumm(record) ??
    keyedById(record) ?? [record]
  );
}

/** sacreROUGE marks human summaries by type, and a task's `summaries` are its references. */
function sacreRouge(record: Fields): Fields[] | undefined {
  if (!('instance_id' in record) || 'id' in record) return undefined;
  const { summaries, ...row } = record;
  const areReferences = isListOfFields(summaries) && !summaries.some((one) => 'system' in one);
  if (summaries !== undefined && (!areReferences || 'references' in row)) return undefined;
  const references = summaries ?? row.references;
  if (isListOfFields(references)) {
    row.references = references.map((one) => ({ id: one.summarizer_id, ...one }));
  }
  if (row.summarizer_type === 'reference') row.human = true;
  return [row];
}

/** QAGS (Wang et al., 2020): a summary's score is its share of sentences with a majority of yes. */
function qags(record: Fields): Fields[] | undefined {
  const { summary_sentences: sentences } = record;
  if (!isListOfFields(sentences) || sentences.length === 0) return undefined;
  const votes = sentences.map(({ responses }) => responses);
  if (!votes.every(isListOfFields)) return undefined;
  const supported = votes.filter(
    (own) => 2 * own.filter(({ response }) => response === 'yes').length > own.length,
  );
  return [{ ...record, judgments: { faithful: supported.length / votes.length } }];
}

/** SummEval as the Hugging Face hub has it: a list of summaries, and lists of their ratings. */
function summEvalOnHub(record: Fields): Fields[] | undefined {
  const { machine_summaries: summaries } = record;
  if (!Array.isArray(summaries)) return undefined;
  const fields = Object.entries(record).filter(([name]) => name !== 'machine_summaries');
  const isRatings = (value: unknown): value is number[] =>
    Array.isArray(value) && value.length === summaries.length && typeof value[0] === 'number';
  return summaries.map((prediction, i) => ({
    ...Object.fromEntries(
      fields.map(([name, value]) => [name, isRatings(value) ? value[i] : value]),
    ),
    system: String(i + 1),
    prediction,
  }));
}

/** REALSumm (Bhandari et al., 2020): the summaries stand under their systems' names. */
function realSumm(record: Fields): Fields[] | undefined {
  if (!isFields(record.system_summaries)) return undefined;
  const { system_summaries: summaries, mean_scores: _, ...shared } = record;
  return Object.entries(summaries).map(([system, own]) => ({
    ...shared,
    system,
    ...(isFields(own) ? own : { prediction: own }),
  }));
}

/** One object that holds each record under its id, as pandas saves it with `orient="index"`. */
function keyedById(record: Fields): Fields[] | undefined {
  const records = Object.values(record);
  if (records.length === 0 || !isListOfFields(records)) return undefined;
  const roles = findRoles(Object.keys(records[0]));
  if (!holdsText(roles) || holdsText(findRoles(Object.keys(record)))) return undefined;
  return Object.keys(record).flatMap((id, i) =>
    rowsOf(roles.id.length > 0 ? records[i] : { id, ...records[i] }),
  );
}

/** AggreFact (Tang et al., 2023) joins sets that judge different summaries by one system. */
export function mayRepeatSystems(record: Fields): boolean {
  return 'dataset' in record && 'origin' in record && 'model_name' in record;
}

function isListOfFields(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.every(isFields);
}
