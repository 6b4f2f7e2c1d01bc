// The tables that cover the whole run.
import type { Claim, DatasetFacts, Leader, Results, Role, Table } from '../results.js';

export const VERDICTS =
  'A claim holds if a paired t-test over topics finds it at p < 0.05, and is reversed if the test finds the opposite; otherwise it is not shown, which with few topics says little. Topics that share a document count as one. No correction is made for the number of claims.';

/** Whether a data set says that a model made its judgments. */
export function isModelLabelled({ provenance = '' }: DatasetFacts): boolean {
  return /model[- ]label/i.test(provenance);
}

/** A data set's name, with a warning if its judgments are not people's. */
export function datasetLabel({ datasets }: Pick<Results, 'datasets'>, name: string): string {
  const isModels = datasets.some((facts) => facts.name === name && isModelLabelled(facts));
  return isModels ? `${name}, model-labelled` : name;
}

export function describeIdentical(systems: readonly string[]): string {
  return `The systems ${systems.join(', ')} have the same summaries, so only ${systems[0]} is counted.`;
}

const ROLES: Readonly<Record<Role, string>> = {
  θ: 'The best θ',
  optimizer: 'The best optimizer',
  metric: 'The best metric',
  summarizer: 'The best summarizer',
};

/** A table for each role, with a row for each data set. */
export function leaderTables(results: Results): Table[] {
  const { leaders = [] } = results;
  const mean = (one?: Leader['best']): string | undefined =>
    one && `${one.name} at ${one.mean.toFixed(3)}`;
  return Object.entries(ROLES).map(([role, title]) => {
    const own = leaders.filter((leader) => leader.role === role);
    const trained = own.some((leader) => leader.trained) ? ['Already trained'] : [];
    const measures = [...new Set(own.map(({ measure }) => measure))].join(' or ');
    return {
      id: `best-${role.replace('θ', 'theta')}`,
      title,
      reading: `By ${measures}. ${role === 'optimizer' ? '' : 'Learned ones compete on held-out topics, so all are compared on the topics that every study used. '}With p above 0.05, the data cannot tell the best from the next.`,
      columns: [
        ...['Data set', 'Best', 'Next'].map((name) => ({ name })),
        { name: 'p', digits: 'p' },
        ...[...trained, 'Topics'].map((name) => ({ name, digits: 0 })),
      ],
      rows: own.map((leader) => [
        ...[datasetLabel(results, leader.dataset), mean(leader.best), mean(leader.next), leader.p],
        ...trained.map(() => mean(leader.trained)),
        leader.topics,
      ]),
    };
  });
}

export function verdictTable(results: Results): Table {
  const verdicts: Claim['verdict'][] = ['holds', 'reversed', 'not shown'];
  const claims = results.sections.flatMap(({ study, dataset, claims }) =>
    claims.map(({ says, verdict }) => ({ study, says, verdict, dataset })),
  );
  const studies = new Map(claims.map(({ says, study }) => [says, study]));
  const datasetsWith = (says: string, verdict: string): string | undefined =>
    claims
      .filter((claim) => claim.says === says && claim.verdict === verdict)
      .map(({ dataset }) => datasetLabel(results, dataset))
      .join('; ') || undefined;
  return {
    id: 'claims',
    title: "The thesis's claims on each data set",
    reading: `${VERDICTS} A data set that is not named cannot test the claim. Each study gives the figures.`,
    columns: ['Claim', 'Study', 'Holds on', 'Reversed on', 'Not shown on'].map((name) => ({
      name,
    })),
    rows: [...studies].map(([says, study]) => [
      ...[says, study, ...verdicts.map((verdict) => datasetsWith(says, verdict))],
    ]),
  };
}

export function datasetTable(results: Results): Table {
  const remarks = results.datasets.flatMap(({ name, provenance, identical = [] }) => {
    const own = [provenance, ...identical.map(describeIdentical)].filter(Boolean);
    return own.length > 0 ? ` ${name}: ${own.join(' ')}` : [];
  });
  const names = ['Name', 'Topics', 'Drawn from', 'Systems', 'Words', 'Judgments', 'Hash'];
  return {
    id: 'datasets',
    title: 'Data sets',
    reading: `Words is the budget of a summary; where the data gives none, it is the usual length of its summaries. Claims are tested on the first judgment, if it is one of content.${remarks.join('')}`,
    columns: names.map((name) => ({ name, digits: 0 })),
    rows: results.datasets.map(({ name, topics, drawnFrom, systems, words, judgments, hash }) => [
      ...[datasetLabel(results, name), topics, drawnFrom, systems, words],
      ...[judgments.join(', ') || 'none', hash],
    ]),
  };
}

export function skipTable({ skips = [] }: Results): Table {
  return {
    id: 'skips',
    title: 'Topics that some methods skipped',
    reading: "Such a topic is left out of those methods' means. The reason is the first method's.",
    columns: ['Data set', 'Topic', 'Could not', 'Reason'].map((name) => ({ name })),
    rows: skips.map(({ dataset, topic, tasks: [first, ...more], reason }) => [
      ...[dataset, topic, more.length > 0 ? `${first}, and ${more.length} more` : first, reason],
    ]),
  };
}

export function failureTable({ failures }: Results): Table {
  return {
    id: 'failures',
    title: 'Tasks that failed',
    reading: 'Each row gives the message of its first topic; results.json lists all the topics.',
    columns: ['Data set', 'Task', 'Topics', 'Message'].map((name) => ({ name, digits: 0 })),
    rows: failures.map(({ dataset, task, topics, message }) => [
      dataset,
      task,
      topics.length || undefined,
      message,
    ]),
  };
}

export function codeTable({ versions, plugins, signatures }: Results): Table {
  return {
    id: 'signatures',
    title: 'Versions and signatures',
    reading: 'With the data, these decide every result but the timings. All seeds are 1.',
    columns: [{ name: 'What' }, { name: 'Version, hash or settings' }],
    rows: [
      ...Object.entries(versions),
      ...plugins.map(({ file, hash }) => [file, hash]),
      ...signatures
        .map((signature) => signature.split('|'))
        .map(([name, ...rest]) => [name, rest.join(' | ')]),
    ],
  };
}
