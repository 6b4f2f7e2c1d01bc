import { join } from 'node:path';
import { dataPath, describeWith, scratch } from '@theta/testing';
import { describe, expect, test, vi } from 'vitest';
import { all, file, pyramid, rougeConfig, see, sgml } from '../fixtures/index.js';
import { readTopics } from './read-topics.js';

const read = (files: Record<string, string>) => all(readTopics(scratch(files)));

describe('a folder', () => {
  test('is a topic, with its references, peers and pyramid', async () => {
    const topics = await read({
      'documents/N1': sgml,
      'references/D01.M.50.A.A': 'The ferry left.\r\nIt left.\r\n',
      'peers/D01.M.50.A.A': 'The ferry left.\nIt left.',
      'D01.M.50.A.12': 'A ferry.',
      'D01.pyr': pyramid,
      'README.md': 'About this folder.',
    });
    expect(topics).toEqual([
      {
        id: 'D01',
        budget: { words: 50 },
        documents: [
          {
            id: 'N1',
            title: 'Harbour & town',
            text: expect.stringMatching(/^The ferry/),
            blocks: expect.any(Array),
          },
        ],
        references: [{ id: 'A', text: 'The ferry left.\nIt left.' }],
        pyramid: [
          { id: '1', label: 'The ferry left', weight: 2 },
          { id: '4', label: 'It sank', weight: 1 },
        ],
        summaries: [
          { system: '12', text: 'A ferry.' },
          { system: 'A', text: 'The ferry left.\nIt left.', human: true },
        ],
      },
    ]);
  });

  test('may hold a folder for each topic, or data set files', async () => {
    const ids = async (files: Record<string, string>) => (await read(files)).map(({ id }) => id);
    expect(await ids({ 't10/a.txt': 'A.', 't9/docs/a.txt': 'B.' })).toEqual(['t9', 't10']);
    expect(await ids({ 'a.jsonl': '{"id":"x"}', 'b.csv': 'id,text\ny,Y.' })).toEqual(['x', 'y']);
    await expect(ids({})).rejects.toThrow('holds nothing');
  });

  test("in NIST's layout of a whole year is split by the files' names", async () => {
    const topics = await read({
      'docs/d01t/x': 'One.',
      'docs/d02t/y': 'Two.',
      'models/D01.M.100.T.A': 'First.',
      'models/D02.M.100.T.B': 'Second.',
    });
    expect(topics.map((t) => [t.id, t.documents?.[0].text, t.references])).toEqual([
      ['D01', 'One.', [{ id: 'A', text: 'First.' }]],
      ['D02', 'Two.', [{ id: 'B', text: 'Second.' }]],
    ]);
  });
});

test('a pyramid alone brings its references', async () => {
  const [topic] = await all(readTopics(file('D01.pyr', pyramid)));
  expect(topic.references).toEqual([
    { id: 'A', text: 'The ferry left. It left.' },
    { id: 'B', text: 'A ferry left & sank.' },
  ]);
});

test('XML expands no entity, and must be whole and shallow', async () => {
  const secret = file('secret', 'secret');
  const open = (xml: string) => all(readTopics(file('a.pyr', xml)));
  for (const value of [`SYSTEM "file://${secret}"`, '"text"']) {
    const xml = `<!DOCTYPE pyramid [<!ENTITY e ${value}>]><pyramid><scu label="&e;"/></pyramid>`;
    await expect(open(xml)).rejects.toThrow('never expanded');
  }
  await expect(open(pyramid.slice(0, -12))).rejects.toThrow('not well-formed');
  await expect(open(`<pyramid>${'<a>'.repeat(1000)}`)).rejects.toThrow('256 levels');
});

describe('a ROUGE configuration', () => {
  const open = (format: string, files: Record<string, string>, options = {}) =>
    all(
      readTopics(
        join(scratch({ 'rouge.xml': rougeConfig(format), ...files }), 'rouge.xml'),
        options,
      ),
    );

  test.each([
    ['SEE', see('One.', 'Two.'), see()],
    ['SPL', 'One.\r\n\r\nTwo.\r\n', ''],
    ['ISI', '<S SNTNO="1">One.</S>\n<S SNTNO="2">Two.</S>', ''],
  ])('reads %s files', async (format, model, peer) => {
    expect(await open(format, { 'models/a': model, 'peers/b': peer })).toEqual([
      {
        id: 't1',
        references: [{ id: 'A', text: 'One.\nTwo.' }],
        summaries: [{ system: 'lead', text: '' }],
      },
    ]);
  });

  test('warns where the script would cut a sentence', async () => {
    const onWarning = vi.fn();
    const [topic] = await open(
      'SEE',
      { 'models/a': see('A.'), 'peers/b': see('a <unk> b') },
      { onWarning },
    );
    expect(topic.summaries?.[0].text).toBe('a');
    expect(onWarning).toHaveBeenCalledOnce();
  });

  test('names a file that is missing, or in another format', async () => {
    await expect(open('SPL', { 'models/a': 'A.' })).rejects.toThrow(
      'peers/b: There is no such file',
    );
    await expect(open('SEE', { 'models/a': 'A.' })).rejects.toThrow('not in the SEE format');
  });
});

describeWith('data', "the field's own files", () => {
  test('are read whole, with no markup left', async () => {
    const topics = await all(readTopics(dataPath('samples')));
    const sizes = topics.map((t) =>
      [t.documents, t.references, t.summaries, t.pyramid].map((list) => list?.length ?? 0),
    );
    expect(sizes).toEqual([
      [10, 0, 0, 0],
      [0, 4, 13, 0],
      [0, 4, 13, 0],
      [10, 4, 0, 36],
    ]);
    expect(JSON.stringify(topics)).not.toMatch(/<\/?\w+>|&\w+;/);
  });
});
