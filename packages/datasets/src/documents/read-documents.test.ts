import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { deflateSync } from 'node:zlib';
import { LimitError } from '@theta/core';
import { scratch } from '@theta/testing';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  docx,
  file,
  html,
  markdown,
  type PdfLine,
  pdf,
  sgml,
  subtitles,
} from '../fixtures/index.js';
import type { DocumentOptions } from '../options.js';
import { readDocuments } from './read-documents.js';

async function read(name: string, content: string | Uint8Array, options?: DocumentOptions) {
  const [{ title, text }] = await readDocuments([file(name, content)], options);
  return [title, ...text.split('\n\n')];
}

test('plain text is unchanged but for its byte-order mark', async () => {
  const text = '  # 1 in *sales*\r\nis <b>this</b>.\r\n';
  const path = file('a', `\ufeff${text}`);
  expect(await readDocuments([path])).toEqual([{ id: path, text }]);
});

describe.each([
  [
    'a.md',
    markdown,
    [
      'Harbour news',
      'The ferry left on Monday. It runs on diesel & wind.',
      'Plans',
      'New pier',
      'Longer hours',
      'sail();',
      'Day | Boats',
      'Monday | 2',
      'Early.',
    ],
  ],
  [
    'a.html',
    html,
    [
      'Harbour news',
      'The ferry left on Monday & came back.',
      'New pier',
      'Longer hours',
      'One line.',
      'Another.',
    ],
  ],
  [
    'a.sgml',
    sgml,
    ['Harbour & town', 'The ferry left on Monday, with 3 < 4 boats.', 'It came back.'],
  ],
  ['a.vtt', subtitles, [undefined, 'Ann Lee: The ferry left on Monday & sank.', 'Bo: Why?']],
])('%s', (name, source, expected) => {
  test('gives its title and prose', async () => {
    expect(await read(name, source)).toEqual(expected);
  });

  test('is known by its content, also in UTF-16 with CRLF', async () => {
    const saved = Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await read('nameless', saved)).toEqual(expected);
  });

  test('can be read as plain text', async () => {
    expect(await read(name, source, { markup: 'text' })).toEqual([
      undefined,
      ...source.split('\n\n'),
    ]);
  });
});

test("Markdown's title may be in its front matter, and text between rules is not that", async () => {
  expect(await read('a.md', '---\ntitle: "Tides"\n---\nHigh.')).toEqual(['Tides', 'High.']);
  expect(await read('a.md', '---\n\nHigh tide.\n\n---\nLow.')).toEqual([
    undefined,
    'High tide.',
    'Low.',
  ]);
});

test('HTML may be a fragment, declare its encoding, or spread its text widely', async () => {
  expect(await read('a.html', 'One.<p>Two.')).toEqual([undefined, 'One.', 'Two.']);
  const cyrillic = Buffer.from('<meta charset="windows-1251"><p>\xca\xee\xf8\xea\xe0', 'latin1');
  expect(await read('a.html', cyrillic)).toEqual([undefined, 'Кошка']);
  const part = `${'<div>'.repeat(9)}<p>${'The ferry left, and came back. '.repeat(30)}</p>${'</div>'.repeat(9)}`;
  expect(await read('a.html', part.repeat(12))).toHaveLength(13);
});

test('an SGML file may hold several stories, whose paragraphs are only indented', async () => {
  const path = file('wire', `${sgml}<DOC id="N2"><TEXT>\n   One\nline.\n   Two.\n</TEXT></DOC>`);
  const documents = await readDocuments([path]);
  expect(documents.map(({ id }) => id)).toEqual([`${path}#N1`, `${path}#N2`]);
  expect(documents[1].text).toBe('One line.\n\nTwo.');
});

test('a Word file gives its body, with changes accepted', async () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const paragraph = (runs: string, style = '') =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;
  const cell = (text: string) => `<w:tc>${paragraph(run(text))}</w:tc>`;
  const body = [
    paragraph(run('Hafen'), 'Titel'),
    paragraph(run('Plans 1'), 'TOC1'),
    paragraph(
      `${run('The fer')}${run('ry ')}<w:del>${run('sank')}</w:del><w:ins>${run('left.')}</w:ins>`,
    ),
    paragraph(
      '<w:r><w:rPr><w:vanish/></w:rPr><w:t>Hidden.</w:t></w:r><w:r><w:instrText>PAGE</w:instrText></w:r>',
    ),
    `<w:tbl><w:tr>${cell('Monday')}${cell('2 &amp; 3')}</w:tr></w:tbl>`,
  ];
  const styles = '<w:style w:type="paragraph" w:styleId="Titel"><w:name w:val="Title"/></w:style>';
  expect(await read('nameless', docx(body.join(''), styles))).toEqual([
    'Hafen',
    'The ferry left.',
    'Monday | 2 & 3',
  ]);
});

test('a PDF whose type size is no number is read without a title', async () => {
  const bytes = pdf([
    ['Harbour news', 720, '/Me' as never],
    ['The ferry left.', 690],
  ]);
  const [title, ...paragraphs] = await read('a.pdf', bytes);
  expect(title).toBeUndefined();
  expect(paragraphs.join(' ')).toContain('The ferry left.');
});

test('a PDF gives paragraphs across lines and pages, without its margins', async () => {
  const bytes = pdf(
    [
      ['The Gazette', 760, 8],
      ['Harbour news', 720, 18],
      ['The ferry to the islands left the har-', 690],
      ['bour on Monday, well before the well-', 678],
      ['known tide, as is known.', 666],
      ['Plans', 640],
      ['The caf\xe9 on the pier will stay open for', 628],
      ['1', 40],
    ],
    [
      ['The Gazette', 760, 8],
      ['longer hours in the summer months.', 720],
      ['Fares will not change.', 708, 10, 90],
      ['2', 40],
    ],
  );
  expect(await read('nameless', bytes)).toEqual([
    'Harbour news',
    'The ferry to the islands left the har-\nbour on Monday, well before the well-\nknown tide, as is known.',
    'Plans',
    'The café on the pier will stay open for longer hours in the summer months.',
    'Fares will not change.',
  ]);
});

test('a PDF paragraph goes on past footnotes, and headers and footers of several lines', async () => {
  const page = (head: string, number: number, ...body: PdfLine[]): PdfLine[] => [
    ['Harbour Works Ltd.', 770],
    [`${head} ${number}`, 755],
    ...body,
    ['Not for sale.', 40],
  ];
  const bytes = pdf(
    page(
      'TIDES',
      7,
      ['The ferry to the outer islands left the harbour early on', 112],
      ['Monday, as it always does, and it did not come back to', 100],
      ['1', 73, 5],
      ['See the log.', 70, 8, 76],
    ),
    page(
      'BOATS',
      8,
      ['Skerry until the tide had turned and the wind had fallen', 720],
      ['and all the fishing boats were safe behind the wall of', 708],
      ['Figure 1: The wall.', 680, 8],
    ),
    page('FARES', 9, ['the old harbour.', 720]),
  );
  expect(await read('a.pdf', bytes)).toEqual([
    undefined,
    'The ferry to the outer islands left the harbour early on Monday, as it always does, and it did not come back to Skerry until the tide had turned and the wind had fallen and all the fishing boats were safe behind the wall of the old harbour.',
    'See the log.',
    'Figure 1: The wall.',
  ]);
});

test('a PDF paragraph does not go on past other paragraphs', async () => {
  const first = 'To start the ferry, give the following command';
  const bytes = pdf(
    [
      [first, 130],
      ['Then wait.', 100],
    ],
    [['sail is its name.', 700]],
  );
  expect(await read('a.pdf', bytes)).toEqual([undefined, first, 'Then wait.', 'sail is its name.']);
});

test("a PDF keeps powers, drops footnotes' marks, and parts a table's rows", async () => {
  const bytes = pdf([
    ['It holds 10', 700],
    ['6', 704, 7, 118],
    [' litres.', 700, 10, 122],
    ['2', 704, 7, 149],
    ['North', 670],
    ['12', 670, 10, 200],
    ['South', 658],
    ['34', 658, 10, 200],
  ]);
  expect(await read('a.pdf', bytes)).toEqual([
    undefined,
    'It holds 10⁶ litres.',
    'North 12',
    'South 34',
  ]);
});

test('pages that are copies of each other are not taken for margins', async () => {
  const page = [...'ABCDEFG'].map((name, i): PdfLine => [`Boat ${name} left.`, 700 - 12 * i]);
  const [{ text }] = await readDocuments([file('a.pdf', pdf(page, page))]);
  expect(text.match(/Boat/g)).toHaveLength(14);
});

test('SubRip cues run on, whatever parts them', async () => {
  const cue = (n: number, text: string) => `${n}\n00:00:0${n},000 --> 00:00:09,000\n${text}\n`;
  const source = `${cue(1, '- It left in')} \n${cue(2, '1998')}\n${cue(3, '{\\an8}for good.')}`;
  expect(await read('a.srt', source)).toEqual([undefined, 'It left in 1998 for good.']);
});

test("a section's h1 is not the page's title, and a note's links are not prose", async () => {
  const page =
    '<title>Tides</title><h1>High</h1><p>At noon.<a role="doc-noteref">1</a></p><h1>Low</h1>';
  const [title, ...paragraphs] = await read('a.html', page);
  expect(title).toBe('Tides');
  expect(paragraphs).toContain('At noon.');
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
  ['a.md', '![](a.png)', 'It is empty of text'],
  ['a.pdf', pdf([]), 'OCR'],
  ['a.pdf', pdf([['A.', 700]]).subarray(0, 40), 'damaged'],
  ['a.docx', docx('<w:p/>').subarray(0, 90), 'cut short'],
  ['a.xlsx', zipSync({ 'xl/a.xml': new Uint8Array(1) }), 'not a Word document'],
  ['a.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .docx'],
  ['a.sgml', sgml.slice(0, 170), 'never closed'],
  ['a.jsonl', '{"id":"a"}', '--dataset'],
  ['a.html', '<div>'.repeat(1e4), '256 levels'],
  ['a.md', `${'>'.repeat(1e4)} a`, '256 levels'],
  ['a.md', '*a '.repeat(5e5), '400,000 lines and Markdown marks'],
])('says why %s cannot be read (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('a bomb in a PDF or a Word file meets the limit', async () => {
  const stream = deflateSync(Buffer.alloc(129 * 2 ** 20, ' '), { level: 1 });
  const twice = Buffer.concat([Buffer.from('%PDF-1.4\n1 0 obj<<>>stream\n'), deflateSync(stream)]);
  await expect(read('a.pdf', twice)).rejects.toThrow(LimitError);

  // A stored entry, relabelled as deflated: its header now lies about its size.
  const zip = zipSync({ 'word/document.xml': stream.subarray(2, -4) }, { level: 0 });
  zip[8] = 8;
  zip[Buffer.from(zip).lastIndexOf('PK\x01\x02') + 10] = 8;
  await expect(read('a.docx', zip)).rejects.toThrow(LimitError);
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
