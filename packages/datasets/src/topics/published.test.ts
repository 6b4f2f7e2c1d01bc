// The layouts are those of the published sets; the texts are model-written.
import { fileURLToPath } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { all, file } from '../fixtures/index.js';
import type { TopicOptions } from '../options.js';
import { readScores } from '../tables/scores.js';
import { readAligned } from './aligned.js';
import { readTopics } from './read-topics.js';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const lines = (...records: unknown[]) =>
  file('a.jsonl', records.map((it) => JSON.stringify(it)).join('\n'));
const read = (path: string, options?: TopicOptions) => all(readTopics(path, options));
const texts = (...list: string[]) => list.map((text) => ({ text }));
const [source, gist] = ['Goats ate the hedge. Nobody minded.', 'Goats ate.'];

describe('judged sets', () => {
  test('SummEval: raters are averaged, and the second kind keeps its full name', async () => {
    const row = (model_id: string, marks: number[]) => ({
      id: 'dm-1',
      decoded: gist,
      model_id,
      references: ['A.', 'B.'],
      text: source,
      expert_annotations: marks.map((fluency) => ({ fluency })),
      turker_annotations: [{ fluency: 1 }],
    });
    const onWarning = vi.fn();
    expect(await read(lines(row('M1', [4, 5]), row('M2', [])), { onWarning })).toMatchObject([
      {
        documents: texts(source),
        references: texts('A.', 'B.'),
        summaries: [
          { system: 'M1', judgments: { fluency: 4.5, 'turker_annotations.fluency': 1 } },
          { system: 'M2', judgments: expect.not.objectContaining({ fluency: 1 }) },
        ],
      },
    ]);
    expect(onWarning.mock.calls).toEqual([
      [expect.stringContaining('"expert_annotations.fluency"')],
    ]);
  });

  test('SummEval with parallel lists', async () => {
    const record = {
      id: 'a',
      text: source,
      machine_summaries: ['x', 'y'],
      human_summaries: ['A.', 'B.'],
      fluency: [4, 2],
    };
    expect(await read(lines(record))).toMatchObject([
      {
        references: texts('A.', 'B.'),
        summaries: [
          { text: 'x', judgments: { fluency: 4 } },
          { text: 'y', judgments: { fluency: 2 } },
        ],
      },
    ]);
  });

  test('UniEval: nested scores', async () => {
    expect(await read(fixture('nested-scores.json'))).toMatchObject([
      {
        id: 'd1',
        summaries: [
          { system: 'A', judgments: { consistency: 5 } },
          { system: 'B', text: 'Cows ate the lawn.' },
        ],
      },
    ]);
  });

  test('FRANK: texts in one file, and scores in another', async () => {
    const key = { hash: 'b7', model_name: 'bart', split: 'test' };
    expect(
      await read(lines({ ...key, article: source, summary: gist, reference: 'R.' })),
    ).toMatchObject([
      { id: 'b7', references: texts('R.'), summaries: [{ system: 'bart', text: gist }] },
    ]);
    const scores = file('a.json', JSON.stringify([{ ...key, Factuality: 0.5 }], null, 2));
    expect((await readScores(scores)).rows).toEqual([
      { topic: 'b7', system: 'bart', scores: new Map([['Factuality', 0.5]]) },
    ]);
    await expect(read(scores)).rejects.toThrow('give it to --scores');
  });

  test('QAGS: the share of sentences with a majority', async () => {
    const judged = (sentence: string, ...votes: string[]) => ({
      sentence,
      responses: votes.map((response, worker_id) => ({ worker_id, response })),
    });
    const summary_sentences = [
      judged('One is.', 'yes', 'yes', 'no'),
      judged('Two is.', 'no', 'no', 'no'),
    ];
    expect(await read(lines({ article: source, summary_sentences }))).toMatchObject([
      { summaries: [{ text: 'One is.\nTwo is.', judgments: { faithful: 0.5 } }] },
    ]);
  });

  test.each([
    lines.bind(null, {
      id: 'a_1',
      doc: source,
      summary: gist,
      label: 0,
      original_summary: 'x',
      edit_types: [],
    }),
    lines.bind(null, { id: 'a_1', text: source, claim: gist, label: 'INCORRECT' }),
    () => file('a.csv', `doc,summary,label\n${source},${gist},0`),
    () => file('a.csv', `doc,claim,label\n${source},${gist},no`),
  ])('SummEdits and its like: a label, and no system (%#)', async (make) => {
    const [topic] = await read(make());
    expect(topic.documents).toMatchObject(texts(source));
    expect(topic.references).toBeUndefined();
    expect(topic.summaries).toEqual([
      { system: expect.any(String), text: gist, judgments: { label: 0 } },
    ]);
  });

  test('AggreFact: a system may have several summaries of a source', async () => {
    const rows = ['x,BART,1', 'y,T5,0', 'z,BART,0'].map(
      (row) => `FactCC,cnndm,7,${source},${row},val`,
    );
    const topics = await read(
      file('a.csv', `dataset,origin,id,doc,summary,model_name,label,cut\n${rows.join('\n')}`),
    );
    expect(topics).toMatchObject([
      { id: '7', summaries: [{ text: 'x', judgments: { label: 1 } }, { text: 'y' }] },
      { id: '7 (2)', summaries: [{ system: 'BART', text: 'z', judgments: { label: 0 } }] },
    ]);
  });

  test('REALSumm: records under their ids, with sentence tags', async () => {
    const system_summaries = {
      bart: { system_summary: '<t> a b </t> <t> c </t>', scores: { litepyramid_recall: 0.4 } },
    };
    expect(
      await read(lines({ 0: { doc_id: 0, ref_summ: '<t> r </t>', system_summaries } })),
    ).toMatchObject([
      {
        id: '0',
        references: texts('r'),
        summaries: [{ system: 'bart', text: 'a b\nc', judgments: { litepyramid_recall: 0.4 } }],
      },
    ]);
  });

  test("sacreROUGE: summaries, people's among them, tasks and metrics", async () => {
    expect(await read(fixture('sacrerouge.jsonl'))).toMatchObject([
      {
        id: 't1',
        references: texts('Goats ate a hedge.'),
        summaries: [{ system: '1', text: 'Goats ate the hedge.' }],
      },
    ]);
    const [a, b] = ['A', 'B'].map((id) => ({
      summarizer_id: id,
      summarizer_type: 'reference',
      text: [`${id} is.`, 'So on.'],
    }));
    const row = ({ text, ...who }, other) => ({
      instance_id: 't',
      ...who,
      summary: { text },
      references: [other],
    });
    expect(await read(lines(row(a, b), row(b, a)))).toMatchObject([
      {
        references: [{ id: 'B', text: 'B is.\nSo on.' }, { id: 'A' }],
        summaries: [{ system: 'A', human: true }, { system: 'B' }],
      },
    ]);
    const task = {
      instance_id: 't',
      documents: [{ text: ['It is.', 'So on.'] }],
      summaries: [{ text: ['A is.'] }],
    };
    expect(await read(lines(task))).toMatchObject([
      { id: 't', documents: texts('It is.\n\nSo on.'), references: texts('A is.') },
    ]);
    const metrics = { 'rouge-1': { recall: 40 }, expert: { fluency: [4, 5] } };
    const { rows } = await readScores(lines({ instance_id: 't', summarizer_id: 1, metrics }));
    expect(Object.fromEntries(rows[0].scores)).toEqual({
      'rouge-1.recall': 40,
      'expert.fluency': 4.5,
    });
  });
});

describe('raters are averaged', () => {
  test.each([
    'id,system,summary,fluency,worker\nt,a,x,4,ann\nt,a,x,5,bo',
    'id,system,summary,fluency\nt,a,x,"[4, 5]"',
    `id,system,summary,ratings\nt,a,x,"[{'fluency': 4}, {'fluency': 5}]"`,
    '{"id":"t","system":"a","summary":"x","fluency":["4","5.0"]}',
    'id,system,summary,fluency_rater1,fluency_rater2\nt,a,x,4,5',
    '{"id":"t","system":"a","summary":"x","fluency":{"annotator_0":4,"annotator_1":5}}',
  ])('in %j', async (content) => {
    expect(await read(file('a', content))).toMatchObject([
      { summaries: [{ judgments: { fluency: 4.5 } }] },
    ]);
  });

  test('in a table of scores, if it names them', async () => {
    const table = 'topic,system,rater,ok\nt,a,1,yes\nt,a,2,no';
    expect((await readScores(file('s.csv', table))).rows[0].scores).toEqual(new Map([['ok', 0.5]]));
    await expect(readScores(file('s.csv', `${table}\nt,a,2,no`))).rejects.toThrow('also on line 3');
  });
});

describe('texts', () => {
  test('tokens are one document', async () => {
    expect(await read(fixture('tokens.json'))).toMatchObject([
      {
        documents: texts('goats ate the hedge .\n\nnobody minded .'),
        references: texts('goats ate a hedge .'),
      },
    ]);
  });

  test.each([
    [{ src: ['a', 'b', '.'], tgt: ['c', 'd', '.'] }, ['a b .'], ['c d .']],
    [
      { source: ['It is.', 'So on.'], reference: ['A is.', 'B is.'] },
      ['It is.\n\nSo on.'],
      ['A is.\nB is.'],
    ],
    [
      { source: ['It is.', 'So on.'], target: ['A is.', 'B is.'] },
      ['It is.\n\nSo on.'],
      ['A is.', 'B is.'],
    ],
    [{ source: [source, source], reference: 'r' }, [source, source], ['r']],
    [{ source: 'd', reference: ['A is.', 'B is.'] }, ['d'], ['A is.', 'B is.']],
    [
      {
        id: 1,
        documents: [['It is.', 'So on.']],
        references: [
          ['a', 'b', '.'],
          ['c', 'd', '.'],
        ],
      },
      ['It is.\n\nSo on.'],
      ['a b .', 'c d .'],
    ],
    [
      { article: ['港口关了。', '船停了。', '雨停了。'], highlights: 'r' },
      ['港口关了。\n\n船停了。\n\n雨停了。'],
      ['r'],
    ],
  ])('lists in %j', async (record, documents, references) => {
    expect(await read(lines(record))).toMatchObject([
      { documents: texts(...documents), references: texts(...references) },
    ]);
  });

  test('nested fields are named by their paths', async () => {
    const path = lines({
      in: { body: source },
      out: { choices: [{ content: gist }] },
      gold: [{ s: 'A.' }, { s: 'B.' }],
    });
    const columns = {
      document: 'in.body',
      candidate: 'out.choices[0].content',
      reference: 'gold.s',
    };
    expect(await read(path, { columns })).toMatchObject([
      { documents: texts(source), references: texts('A.', 'B.'), summaries: texts(gist) },
    ]);
    await expect(read(path, { columns: { document: 'in.bdy' } })).rejects.toThrow(
      'Did you mean "in.body"?',
    );
  });

  test('an id under another name is not called missing', async () => {
    expect(await read(fixture('has-id.json'))).toMatchObject([
      { id: 'a1', references: texts(gist) },
    ]);
    await expect(read(lines({ doc_id: 1, story: 'x' }))).rejects.toThrow(
      'No field is known to hold a text',
    );
  });

  test("a document's blocks, language and metadata pass through in any shape", async () => {
    const documents = [
      { id: 'd', text: 'x', blocks: 3, language: { code: 'en' }, metadata: 'old' },
    ];
    expect(await read(lines({ id: 'a', documents }))).toEqual([{ id: 'a', documents }]);
  });
});

describe('aligned files', () => {
  const open = (candidates: string, references: string) =>
    all(readAligned({ candidates, references }));

  test('sentence tags are no words', async () => {
    expect(await open(fixture('tags.out'), fixture('tags.ref'))).toMatchObject([
      {
        summaries: texts('Goats ate the hedge .\nNobody minded .'),
        references: texts('Rain flooded a cellar .\nPumps arrived late .'),
      },
    ]);
  });

  test("JSON gives its records' texts, and their ids must agree", async () => {
    const first = {
      references: texts('Rain flooded cellars.'),
      summaries: texts('Goats ate hedges.'),
    };
    expect((await open(fixture('preds.jsonl'), fixture('refs.jsonl')))[0]).toMatchObject({
      id: 'a',
      ...first,
    });
    expect(
      (await open(file('p.json', '["Goats ate hedges.", "x"]'), fixture('refs.jsonl')))[0],
    ).toMatchObject(first);
    await expect(
      open(fixture('preds.jsonl'), lines({ id: 'b', text: 'x' }, { id: 'a', text: 'y' })),
    ).rejects.toThrow('same order');
    await expect(open(lines({ gist }), lines({ gist }))).rejects.toThrow('it has "gist"');
    await expect(
      open(lines({ summary: gist }), lines({ prediction: gist, article: source })),
    ).rejects.toThrow('which field holds the reference');
  });

  test('documents may stand beside references, or alone', async () => {
    const [candidates, documents] = [file('c', 'a\nb'), file('d', 'x\ny')];
    expect((await all(readAligned({ candidates, documents }, { system: 's' })))[1]).toEqual({
      id: '2',
      documents: [{ id: '1', text: 'y' }],
      summaries: [{ system: 's', text: 'b' }],
    });
    await expect(
      all(readAligned({ candidates, references: documents, documents: file('e', 'x\n\n') })),
    ).rejects.toThrow('e:2: This line has no document');
  });
});

test('names that differ only in case or Unicode form get a warning', async () => {
  const onWarning = vi.fn();
  await readScores(fixture('topic-case.csv'), { onWarning });
  await read(file('a.csv', 'topic,system,summary\ncafé,a,x\ncafe\u0301,b,y'), { onWarning });
  expect(onWarning.mock.calls.flat()).toEqual([
    expect.stringContaining('"STORM" and "storm" differ only in case'),
    expect.stringContaining('differ only in Unicode form'),
  ]);
});

test('without grouping, each row is a topic', async () => {
  const row = { id: 't', system: 'a', summary: 'x' };
  expect(await read(lines(row, row), { group: false })).toHaveLength(2);
});
