import { deflateSync } from 'node:zlib';
import { LimitError, OptionError } from '@theta/core';
import { zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import {
  docx,
  email,
  fixture,
  html,
  markdown,
  outline,
  pdf,
  sgml,
  subtitles,
} from './fixtures/index.js';
import { parseDocument, parseDocuments } from './index.js';

test('plain text is unchanged but for its byte-order mark, as bytes, a buffer or a string', async () => {
  const text = '  # 1 in *sales*\r\nis <b>this</b>.\r\n';
  const bytes = new TextEncoder().encode(`\ufeff${text}`);
  for (const file of [bytes, bytes.buffer, `\ufeff${text}`]) {
    expect(await parseDocument(file)).toEqual({ id: 'document', text, warnings: [] });
  }
});

describe.each([
  [
    'a.md',
    markdown,
    [
      'title: Harbour news',
      'paragraph: The ferry left on Monday. It runs on diesel & wind.',
      'heading 2: Plans',
      'item 1: New pier',
      'item 1: Longer hours',
      'code: sail();',
      'table: Day | Boats',
      'table: Monday | 2',
      'note: Early.',
    ],
  ],
  [
    'a.html',
    html,
    [
      'title: Harbour news',
      'paragraph: The ferry left on Monday & came back.',
      'item 1: New pier',
      'item 1: Longer hours',
      'paragraph: One line.',
      'paragraph: Another.',
    ],
  ],
  [
    'a.sgml',
    sgml,
    [
      'title: Harbour & town',
      'paragraph: The ferry left on Monday, with 3 < 4 boats.',
      'paragraph: It came back.',
    ],
  ],
  ['a.vtt', subtitles, ['turn Ann Lee: The ferry left on Monday & sank.', 'turn Bo: Why?']],
  [
    'a.eml',
    email,
    [
      'title: Café hours',
      'boilerplate: Hi Bo,',
      'turn Ann Lee: The café stays closed until Monday.',
      'boilerplate: On Sun, 2 Mar 2025, Bo <bo@example.org> wrote:',
      'boilerplate: > Is it open?',
      'boilerplate: --\nAnn Lee, Harbour Office',
    ],
  ],
])('%s', (name, source, expected) => {
  test('gives its title and blocks', async () => {
    expect(await outline(name, source)).toEqual(expected);
  });

  test('is known by its content, also in UTF-16 with CRLF', async () => {
    const saved = Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await outline('nameless', saved)).toEqual(expected);
  });

  test('can be read as plain text', async () => {
    expect((await parseDocument(source, { name, markup: 'text' })).text).toBe(source);
  });
});

test('a page that LibreOffice saves as .docx and as PDF reads the same', async () => {
  const [page, word, printed] = await Promise.all(
    ['html', 'docx', 'pdf'].map((format) => outline(`a.${format}`, fixture(`report.${format}`))),
  );
  expect(page).toHaveLength(16);
  expect(word).toEqual(page);
  // A PDF shows neither the edges of cells nor what is quoted.
  expect(printed).toEqual(
    page.map((line) => line.replaceAll(' | ', ' ').replace(/^quote/, 'paragraph')),
  );
});

test("Markdown's title may be in its front matter, and text between rules is not that", async () => {
  expect(await parseDocument('---\ntitle: "Tides"\nauthor: Ann\n---\nHigh.')).toMatchObject({
    title: 'Tides',
    text: 'High.',
    metadata: { author: 'Ann' },
  });
  expect(await outline('a.md', '---\n\nHigh tide.\n\n---\nLow.')).toEqual([
    'paragraph: High tide.',
    'paragraph: Low.',
  ]);
});

test('Markdown keeps code as it is, and tells quotations, nested items and a table of contents', async () => {
  expect(
    await outline(
      'a.md',
      '- [Use](#use)\n\n> Go.\n\n- a\n  - b\n\n```\nif (a[^1]) {\n  b;\n}\n```',
    ),
  ).toEqual([
    'boilerplate: Use',
    'quote: Go.',
    'item 1: a',
    'item 2: b',
    'code: if (a[^1]) {\n  b;\n}',
  ]);
});

test('the stories of one file are apart in parseDocuments, and joined in parseDocument', async () => {
  const two = `${sgml}<DOC id="N2"><HEAD>Tides</HEAD><TEXT>High.</TEXT></DOC>`;
  expect((await parseDocuments(two, { name: 'wire' })).map(({ id }) => id)).toEqual([
    'wire#N1',
    'wire#N2',
  ]);
  expect((await outline('wire', two)).slice(-3)).toEqual([
    'paragraph: It came back.',
    'heading 1: Tides',
    'paragraph: High.',
  ]);
});

test.each([
  ['Windows-1252', '4772f6df65', 'Größe'],
  ['Windows-1252', '6e61ef7665', 'naïve'],
  [
    'Windows-1251',
    'c3eef0eee4f1eaeee920f1eee2e5f220f0e5f8e8eb20e2eef1f1f2e0edeee2e8f2fc20eceef1f22e',
    'Городской совет решил восстановить мост.',
  ],
  ['gb18030', 'b8dbbfdad4dab7e7b1a9d6aebaf3d6d8d0c2bfaab7c5a1a3', '港口在风暴之后重新开放。'],
])('%s is detected, with a warning (%#)', async (encoding, hex, text) => {
  const onWarning = vi.fn();
  const warnings = [expect.stringContaining(encoding)];
  expect(await parseDocument(Buffer.from(hex, 'hex'), { onWarning })).toMatchObject({
    text,
    warnings,
  });
  expect(onWarning.mock.calls).toEqual([warnings]);
});

test("the caller's bytes are left as they were", async () => {
  const bytes = new Uint8Array(pdf([['It left.', 700]]));
  await parseDocument(bytes);
  expect((await parseDocument(bytes)).text).toBe('It left.');
});

test.each([
  ['a.txt', '', 'a.txt: It is empty'],
  ['a.md', '![](a.png)', 'It contains no text'],
  ['a.pdf', pdf([]), 'OCR'],
  ['a.pdf', pdf([['A.', 700]]).subarray(0, 40), 'damaged'],
  ['a.pdf', pdf([['A.', 700]]).toString(), 'Give its bytes'],
  ['a.docx', docx('<w:p/>').subarray(0, 90), 'cut short'],
  ['a.docx', docx('', { 'document.xml': '<w:document><w:body><w:p>' }), 'cut short'],
  ['a.xlsx', zipSync({ 'xl/a.xml': new Uint8Array(1) }), 'not a Word document'],
  ['a.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .docx'],
  ['a.sgml', sgml.slice(0, 170), 'never closed'],
  ['a.html', '<div>'.repeat(1e4), '256 levels'],
  ['a.docx', docx('<w:p>'.repeat(1e4)), '256 levels'],
  ['a.md', `${'>'.repeat(1e4)} a`, '256 levels'],
  ['a.md', '*a '.repeat(5e5), '400,000 lines and Markdown marks'],
  ['a.vtt', `WEBVTT${'\n'.repeat(3e6)}`, '2,000,000 lines'],
  ['a.mbox', 'From a Mon Mar 3 09:00\nTo: b\n\n'.repeat(10_001), '10,000 messages'],
])('says why %s cannot be read (%#)', async (name, content, message) => {
  await expect(parseDocument(content, { name })).rejects.toThrow(message);
});

test('says what is wrong with its arguments', async () => {
  await expect(parseDocument(new Blob(['A.']) as never)).rejects.toThrow('arrayBuffer()');
  await expect(parseDocument('A.', { markup: 'rst' as never })).rejects.toThrow(OptionError);
  await expect(parseDocument('A.', { nam: 'a' } as never)).rejects.toThrow(OptionError);
});

test('a bomb in a PDF or a Word file meets the limit', async () => {
  const stream = deflateSync(Buffer.alloc(129 * 2 ** 20, ' '), { level: 1 });
  const twice = Buffer.concat([Buffer.from('%PDF-1.4\n1 0 obj<<>>stream\n'), deflateSync(stream)]);
  await expect(parseDocument(twice)).rejects.toThrow(LimitError);

  // A stored entry, relabelled as deflated: both of its headers now lie about its size.
  const zip = Buffer.from(zipSync({ 'word/document.xml': stream.subarray(2, -4) }, { level: 0 }));
  zip[8] = 8;
  zip[zip.lastIndexOf('PK\x01\x02') + 10] = 8;
  await expect(parseDocument(zip)).rejects.toThrow(LimitError);
});

test('a no-break space after a mark of Markdown is a space', async () => {
  expect(await outline('a.md', '#\u00a0Tides\n\n-\u00a0High')).toEqual([
    'title: Tides',
    'item 1: High',
  ]);
});

test.each(['a.srt', 'a.eml'])(
  'prose that is named %s is not lost to the parser of that format',
  async (name) => {
    expect((await parseDocument('It left.\n\nIt sank.', { name })).text).toBe(
      'It left.\n\nIt sank.',
    );
  },
);
