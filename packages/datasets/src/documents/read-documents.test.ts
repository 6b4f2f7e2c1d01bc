import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratch } from '@theta/testing';
import { expect, test, vi } from 'vitest';
import { file, pdf, sgml } from '../fixtures/index.js';
import { readDocuments } from './read-documents.js';

test('plain text is unchanged but for its byte-order mark', async () => {
  const text = '  # 1 in *sales*\r\nis <b>this</b>.\r\n';
  const path = file('a', `\ufeff${text}`);
  expect(await readDocuments([path])).toEqual([{ id: path, text }]);
});

test('a file has its blocks, also when gzipped, and its warnings go to onWarning', async () => {
  const [path, onWarning] = [file('a.pdf.gz', gzipSync(pdf([['It left.', 700]], []))), vi.fn()];
  expect(await readDocuments([path], { onWarning })).toEqual([
    {
      id: path,
      text: 'It left.',
      blocks: [{ kind: 'paragraph', start: 0, end: 8, page: 1 }],
      metadata: { pages: 2 },
    },
  ]);
  expect(onWarning.mock.calls).toEqual([[`${path}: No text on 1 of 2 pages.`]]);
});

test('verbatim leaves Markdown as it is written, and no other format', async () => {
  const source = '# Tides\r\n\r\n*High.*\r\n';
  const documents = await readDocuments([file('a.md', source), file('a.html', '<p>Low.')], {
    verbatim: true,
  });
  expect(documents.map(({ text }) => text)).toEqual([source, 'Low.']);
});

test('an SGML file may hold several stories, whose paragraphs are only indented', async () => {
  const path = file('wire', `${sgml}<DOC id="N2"><TEXT>\n   One\nline.\n   Two.\n</TEXT></DOC>`);
  const documents = await readDocuments([path]);
  expect(documents.map(({ id }) => id)).toEqual([`${path}#N1`, `${path}#N2`]);
  expect(documents[1].text).toBe('One line.\n\nTwo.');
});

test('each row of a table is a document once its column is named', async () => {
  const path = file('a.csv', 'stars,opinion\n5,Good.\n3,\n1,"Bad, really."');
  expect(await readDocuments([path], { columns: { document: 'opinion' } })).toEqual([
    { id: `${path}#1`, text: 'Good.' },
    { id: `${path}#3`, text: 'Bad, really.' },
  ]);
});

test.each([
  ['a.txt', '', 'It is empty'],
  ['a.csv', 'review\nGood.', '--document-column'],
  ['a.jsonl', '{"id":"a"}', '--dataset'],
  ['a.css', 'p {}', 'code, not prose'],
])('says why %s cannot be read', async (name, content, message) => {
  await expect(readDocuments([file(name, content)])).rejects.toThrow(message);
});

test('a folder is read in natural order, without hidden files, naming those it cannot read', async () => {
  const folder = scratch({
    'p10.txt': 'a',
    'P2.md': 'b',
    'in/c': 'c',
    '.git/d': 'd',
    '~$e.docx': 'e',
    'f.bin': '\0\0\0',
  });
  symlinkSync(folder, join(folder, 'loop'));
  symlinkSync(join(folder, 'gone'), join(folder, 'broken'));
  const warnings: string[] = [];
  const documents = await readDocuments([folder], {
    onWarning: (message) => warnings.push(message),
  });
  expect(documents.map(({ id }) => relative(folder, id))).toEqual([
    join('in', 'c'),
    'P2.md',
    'p10.txt',
  ]);
  expect(warnings).toEqual([
    expect.stringContaining('broken: '),
    expect.stringContaining('f.bin: '),
  ]);
  await expect(readDocuments([scratch()])).rejects.toThrow('no document');
});
