import { expect, test } from 'vitest';
import { fixture, outline, type PdfLine, pdf } from '../fixtures/index.js';
import { parseDocument } from '../index.js';

async function read(bytes: Uint8Array) {
  const { title, text } = await parseDocument(bytes);
  return [title, ...text.split('\n\n')];
}

test('a PDF whose type size is no number is read without a title', async () => {
  const bytes = pdf([
    ['Harbour news', 720, '/Me' as never],
    ['The ferry left.', 690],
  ]);
  const [title, ...paragraphs] = await read(bytes);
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
  expect(await read(bytes)).toEqual([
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
  expect(await read(bytes)).toEqual([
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
  expect(await read(bytes)).toEqual([undefined, first, 'Then wait.', 'sail is its name.']);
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
  expect(await read(bytes)).toEqual([undefined, 'It holds 10⁶ litres.', 'North 12', 'South 34']);
});

test('pages that are copies of each other are not taken for margins', async () => {
  const page = [...'ABCDEFG'].map((name, i): PdfLine => [`Boat ${name} left.`, 700 - 12 * i]);
  const { text } = await parseDocument(pdf(page, page));
  expect(text.match(/Boat/g)).toHaveLength(14);
});

const VOTE =
  'The town council voted on Tuesday to rebuild the old stone bridge over the river Anner.';
const CRACKS = 'Engineers had found deep cracks in two of the five arches after the spring floods.';

test.each([
  ['cjk-mixed', '港口在风暴之后重新开放。'],
  ['pdf-cjk', '町議会は火曜日に古い石橋の建て替えを決めた。'],
  [
    'pdf-accents',
    'a décidé de réparer le pont avant la fin du mois. Le coût des travaux sera très élevé pour',
  ],
  [
    'pdf-overprint',
    `paragraph: Warning: the bridge will be closed to all traffic from the first of May. ${CRACKS}`,
  ],
  ['pdf-line-numbers', `paragraph: ${VOTE} ${CRACKS} The work`],
  ['pdf-late-mark', `paragraph: ${VOTE} ${CRACKS} The work`],
])('%s.pdf is read whole, as content', async (name, expected) => {
  const lines = await outline('a.pdf', fixture(`${name}.pdf`));
  expect(lines.find((line) => line.includes(expected))).toMatch(/^paragraph/);
  expect(lines.join()).not.toContain('warning');
});

test('type and layout give the kinds of blocks, each with its page', async () => {
  const bytes = pdf(
    [
      ['Harbour news', 740, 18],
      ['Plans', 700, 11, 72, 'Bold'],
      [VOTE, 680],
      [CRACKS, 668],
      [VOTE.replace('town', 'city'), 656],
      ['\x95 New pier', 630],
      ['sail(north);', 600, 10, 72, 'Mono'],
      ['The log of the ferry says otherwise.', 80, 8],
    ],
    [['It reopens in May.', 700]],
  );
  const { blocks = [] } = await parseDocument(bytes);
  expect(blocks.map(({ kind, page }) => `${kind} ${page}`)).toEqual([
    'heading 1',
    'paragraph 1',
    'item 1',
    'code 1',
    'note 1',
    'paragraph 2',
  ]);
});

test('a paragraph goes on past a listing and its caption at the top of the next page', async () => {
  const bytes = pdf(
    [
      [VOTE, 112],
      [
        'The ferry to the outer islands left the harbour early on Monday and did not come back',
        100,
      ],
    ],
    [
      ['sail(north);', 740, 10, 72, 'Mono'],
      ['Figure 1. The order that was given.', 710],
      ['until the tide had turned.', 680],
    ],
  );
  expect((await read(bytes))[1]).toMatch(/did not come back until the tide had turned\.$/);
});

test.each<[string, PdfLine[]]>([
  [
    'a letter at a time',
    [...'Stop'].flatMap((letter, i): PdfLine[] => [
      [letter, 700, 10, 72 + 6 * i, 'Mono'],
      [letter, 700, 10, 72.3 + 6 * i, 'Mono'],
    ]),
  ],
  [
    'with a shadow',
    [
      ['Stop', 699, 10, 73],
      ['Stop', 700],
    ],
  ],
])('text that is printed twice, %s, is read once', async (_, lines) => {
  expect(await read(pdf(lines))).toEqual([undefined, 'Stop']);
});

test('numbers beside every fifth line are dropped, stored first or last, and a column of figures is not', async () => {
  const lines = Array.from(
    { length: 15 },
    (_, i): PdfLine => ['the ferry sails on and on and on', 700 - 12 * i],
  );
  const beside = (numbers: number[], x: number) =>
    numbers.map((n, i): PdfLine => [`${n}`, 652 - 60 * i, 10, x]);
  expect((await read(pdf([...beside([5, 10, 15], 40), ...lines]))).join()).not.toMatch(/\d/);
  expect((await read(pdf([...lines, ...beside([5, 10, 15], 500)]))).join()).not.toMatch(/\d/);
  expect((await read(pdf([...lines, ...beside([7, 31, 12], 500)]))).join()).toContain('31');
});

test('a power that is stored after its line keeps its place', async () => {
  const bytes = pdf([
    ['It holds 10  litres of water at high', 700],
    ['tide.', 688],
    ['6', 704, 7, 118],
  ]);
  expect(await read(bytes)).toEqual([undefined, 'It holds 10⁶ litres of water at high tide.']);
});

test('a watermark does not enter a sentence', async () => {
  const stamp = 'the ferry) Tj .7 .7 -.7 .7 200 400 Tm (DRAFT';
  expect(
    await outline(
      'a.pdf',
      pdf([
        [`On Monday ${stamp}`, 700],
        ['left the harbour.', 688],
      ]),
    ),
  ).toEqual(['paragraph: On Monday the ferry left the harbour.', 'note: DRAFT']);
});

test('text in a font without a map is left out, with a warning or an error', async () => {
  const glyphs: PdfLine = ['!"#$%&#"!$ %&"#', 650, 10, 72, 'Bold'];
  expect(await outline('a.pdf', pdf([[VOTE, 700], glyphs]))).toEqual([
    `paragraph: ${VOTE}`,
    expect.stringContaining('no character map was not read, on page 1'),
  ]);
  await expect(read(pdf([glyphs]))).rejects.toThrow('no character map');
});

test.each([
  ['of an unknown name', (source: string) => source.replace('/Uni', '/Own')],
  [
    'that maps to glyphs alone',
    (source: string) =>
      source.replace(/\/UniGB-\w+-H/, '/Identity-H').replace('(GB1)', '(Identity)'),
  ],
])('a composite font with an encoding %s gets a warning', async (_, change) => {
  const bytes = Buffer.from(change(fixture('cjk-mixed.pdf').toString('latin1')), 'latin1');
  expect((await parseDocument(bytes)).warnings).toEqual([
    expect.stringContaining('no character map'),
  ]);
});

test('a listing does not go on from an earlier one, past prose', async () => {
  const listing = (y: number): PdfLine => ['sail(north, south, east, west)', y, 10, 72, 'Mono'];
  const lines = await outline('a.pdf', pdf([listing(200), [VOTE, 170]], [listing(700)]));
  expect(lines.map((line) => line.split(':')[0])).toEqual(['code', 'paragraph', 'code']);
});

test('rows whose cells hold sentences are a table, also where a cell wraps', async () => {
  const prose = Array.from({ length: 24 }, (_, i): PdfLine => [VOTE, 760 - 12 * i]);
  const row = (y: number): PdfLine[] => [
    ['Harbour dues', y],
    ['They are paid by each boat.', y, 10, 200],
  ];
  const lines = await outline(
    'a.pdf',
    pdf([...prose, ...row(400), ...row(380), ...row(360), ['Ferries pay half.', 340, 10, 200]]),
  );
  expect(lines.slice(-4).map((line) => line.split(':')[0])).toEqual(Array(4).fill('table'));
});
