import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blocksOf, inferBlocks, languagesOf, placeOf, prepare, wordsOf } from '../light.js';

const A = 'The council voted on Tuesday to rebuild the old stone bridge over the river.';
const B = 'Engineers had found deep cracks in two of the five arches after the floods.';
const kinds = (text) => inferBlocks(text).map(({ kind }) => kind);
const sentencesOf = (...documents) => prepare({ documents }).sentences();
const read = (...documents) =>
  sentencesOf(...documents).map(({ speaker, text }) => (speaker ? [speaker, text] : text));
/** A document as a reader gives it, knowing only its paragraphs. */
function paragraphs(texts, more = {}) {
  let start = 0;
  const blocks = texts.map((text) => {
    const block = { kind: 'paragraph', start, end: start + text.length, ...more };
    start = block.end + 2;
    return block;
  });
  return { text: texts.join('\n\n'), blocks };
}

const BY_WORDING = [
  ['heading', 'Repairs and costs'],
  ['heading', '2.1 What the survey found'],
  ['caption', 'Figure 1: Honey from the hives in the valley by year.'],
  ['caption', 'Fig. 2. The bridge from the east bank.'],
  ['caption', 'Table 3 Cracks in each of the arches.'],
  ['caption', 'Abbildung 4: Die Brücke im Winter.'],
  ['caption', 'Photo: Valley Weekly'],
  ['boilerplate', 'Keywords tide prediction, harmonic analysis, tide gauges.'],
  ['boilerplate', 'Index Terms—bridges, stone.'],
  ['boilerplate', '© 2021 Valley Weekly. Reprinted with permission.'],
  ['boilerplate', 'Valley Weekly Ltd. All rights reserved.'],
  ['boilerplate', '【本文未经授权，不得转载、摘编等。】'],
  ['boilerplate', 'Methods . . . . . . . . 12'],
  ['reference', '[1] A. Author. Harmonic Analysis for Tide Prediction. Journal of Tides, 2001.'],
  ['reference', 'Author, A. B. (2001). Tides of the north. Harbour Press.'],
  ['reference', '"Bridge to be rebuilt". Valley Weekly. Retrieved 7 January 2011.'],
  ['code', 'p(x) = (1 + x)² / n, for x < 1.'],
  ['paragraph', 'The effect is small (p = 0.03).'],
  ['paragraph', 'Figure 2 shows the tide gauge.'],
  ['paragraph', 'Table 2.1 lists the cracks.'],
  ['paragraph', 'Keywords are reserved by the compiler, and cannot name a variable.'],
  ['paragraph', 'Copyright law protects the drawings of the bridge.'],
  ['paragraph', '[4] The appellant bought the mill in 1998.'],
  ['paragraph', 'Smith, J. (2001) found cracks in the arches.'],
  ['paragraph', 'The ferry is free for children'],
  ['paragraph', 'Opening hours: 9 to 5'],
];

test.each(BY_WORDING)("%s, in plain text and among a reader's paragraphs: %s", (kind, text) => {
  const document = paragraphs([A, text, B], { page: 3 });
  expect(kinds(document.text)).toEqual(['paragraph', kind, 'paragraph']);
  expect(blocksOf(prepare({ documents: [document] }))[0][1]).toMatchObject({ kind, page: 3 });
});

test.each([
  ['heading', '## Repairs'],
  ['heading', 'Repairs\n-------'],
  ['heading', '2. Repairs'],
  ['item', '- Mend the arch'],
  ['quote', '> The bridge is sound,\n> the survey says.'],
  ['code', '```js\nconst a = 1;\n\n# No heading.\n```'],
  ['code', '````\n```\ninner\n```\n````'],
  ['code', '~~~\nls\n~~~'],
  ['code', '    total = add(a, b)'],
  ['code', 'function add(a, b) {\n  return a + b;\n}'],
  ['table', '| Plan | Price |\n| --- | --- |\n| Free | 0 |'],
  ['table', 'Plan | Price\n---- | -----\nFree | 0'],
  ['table', '+----+---+\n| Up | 1 |\n+----+---+'],
  ['table', 'Plan\tRetries\tPrice\nFree\t1\t0'],
  ['boilerplate', '* * *'],
  ['note', '[^1]: The survey dates from May.'],
  ['paragraph', '    An indented paragraph is still prose, as\n    in a memo.'],
])('%s by its layout: %j', (kind, text) => {
  const document = `${A}\n\n${text}\n\n${B}`;
  const blocks = inferBlocks(document);
  expect(blocks.map((block) => block.kind)).toEqual(['paragraph', kind, 'paragraph']);
  expect(document.slice(blocks[1].start, blocks[1].end)).toBe(text.trim());
});

test('headings have ranks, and items depths', () => {
  const levels = inferBlocks('# A\n### B\n- one\n  - two\n- three').map(({ level }) => level);
  expect(levels).toEqual([1, 3, 1, 2, 1]);
});

test('an unclosed fence runs to the end', () => {
  expect(kinds(`${A}\n\n\`\`\`\nrun();\n\nstop();`)).toEqual(['paragraph', 'code']);
});

describe('a section', () => {
  const entries = 'Ann Author and Bo Writer. 2001. Tides of the north. Harbour Press.';
  test.each([
    ['References', entries],
    ['7 References', entries],
    ['See also', 'List of stone bridges'],
    ['Acknowledgments', 'We thank the town council for its help with the survey.'],
    ['Status of This Memo', 'This Internet-Draft expires in May, six months after its date.'],
    ['Contents', '1. Repairs . . . . . . 3\n2. Costs . . . . . . 7'],
    ['Contents', 'Repairs 3\nCosts 7\nPlans 9\nIndex 12'],
  ])('named %s is left out, up to the next', (name, body) => {
    expect(read(`${A}\n\n${name}\n\n${body}\n\nAppendix\n\n${B}`)).toEqual([A, B]);
  });

  test.each(['References', 'Notes', 'Funding', 'Contents', 'See also'])(
    'named %s stays if it is prose',
    (name) => {
      expect(read(`${A}\n\n## ${name}\n\n${B}`)).toEqual([A, B]);
    },
  );

  test("named Notes stays if it is a meeting's", () => {
    const notes = ['We launch on May 3, 2031.', 'The plan is at https://example.org/plan'];
    expect(read(`Notes\n- ${notes.join('\n- ')}`)).toEqual(notes);
  });

  test('before the abstract is a title page', () => {
    const page =
      'Faster tide tables\n\nAnn Author, Bo Writer\n\nHarbour Institute, Skerry, Norland.';
    expect(read(`${page}\n\nAbstract\n\n${A}`)).toEqual([A]);
  });
});

test('short lines stay content in a list, and where full stops are rare', () => {
  expect(read(`Bring these:\n\nRope\n\nPaint\n\n${A}`)).toEqual([
    'Bring these:',
    'Rope',
    'Paint',
    A,
  ]);
  expect(read('Great kettle\n\nBoils fast and looks good\n\nLid broke.')).toHaveLength(3);
});

test('documents with no content at all are read whole', () => {
  expect(read('# Harbour news')).toEqual(['Harbour news']);
});

test('headings are read when asked for', () => {
  const topic = prepare({ documents: [`Repairs\n=======\n\n${A}`] }, { headings: true });
  expect(topic.sentences().map(({ text }) => text)).toEqual(['Repairs', A]);
});

test('an e-mail gives its own words', () => {
  const mail = `From: Ann <ann@example.org>\nSubject: The bridge\n\nHi all,\n\nOn 3 May, Bo wrote:\n> Is there a date? The suppliers\n> keep asking.\n\n${A}\n\nBest regards,\nAnn Lee\nHarbour Works Ltd.\ntel. 555 0100 200\n\n-----Original Message-----\nFrom: Bo <bo@example.org>\nSent: Monday\n\n${B}\n\n-- \nBo builds bridges that last.`;
  expect(read(mail)).toEqual([A, B]);
});

test('what stands before a closing is no signature', () => {
  expect(read(`Hi Bo,\n\n${A}\n\nOrder Number 5531\n\nThanks,\nAnn`)).toEqual([
    A,
    'Order Number 5531',
  ]);
});

test('thanks amid a mail, and a quotation in an essay, leave the text whole', () => {
  expect(read(`Hi Bo,\n\n${A}\n\nThanks!\n\nWe now meet at noon.`)).toContain(
    'We now meet at noon.',
  );
  expect(read(`${A}\n\nHarker wrote:\n\n> ${B}`)).toContain(B);
});

test('notes without full stops have headings above their lists', () => {
  expect(kinds('Action items\n- Call the supplier\n- Tell the board')).toEqual([
    'heading',
    'item',
    'item',
  ]);
});

test('text copied from a PDF has its blocks without blank lines', () => {
  const wrapped =
    'We present a method that predicts tides from a single gauge and show that it\nhalves the error of the standard tables on three coasts of the island.';
  const page = [
    'Deep Tides',
    'Ann Author',
    'Abstract',
    wrapped,
    'Keywords: tides',
    '1 Method',
    wrapped,
    'Figure 1: The gauge.',
    wrapped,
  ];
  expect(kinds(page.join('\n')).slice(1).join(' ')).toBe(
    'boilerplate heading paragraph boilerplate heading paragraph caption paragraph',
  );
});

describe('turns', () => {
  const TURNS = [
    ['Ann Lee', 'We sail.'],
    ['Ann Lee', 'Come along.'],
    ['Bo', 'Not today.'],
    ['Ann Lee', 'Pity.'],
  ];
  test.each([
    'Ann Lee: We sail. Come along.\nBo: Not today.\nAnn Lee: Pity.',
    'Ann Lee (Chair, Works): We sail.\n\nCome along.\n\nBo: Not today.\n\nAnn Lee: Pity.',
    '**Ann Lee:** We sail. Come\nalong.\n**Bo**: Not today.\n**Ann Lee:** Pity.',
    'Ann Lee:\nWe sail. Come along.\n\nBo:\nNot today.\n\nAnn Lee:\nPity.',
    'Ann Lee  0:03\nWe sail. Come along.\n\nBo  0:09\nNot today.\n\nAnn Lee  0:12\nPity.',
    '12/03/2024, 09:01 - Ann Lee: We sail. Come along.\n12/03/2024, 09:02 - Bo: Not today.\n12/03/2024, 09:02 - Ann Lee: Pity.',
    paragraphs(['Ann Lee: We sail. Come along.\nBo: Not today.', 'Ann Lee: Pity.']),
  ])('keep their speaker in every sentence: %j', (document) => {
    expect(read(document)).toEqual(TURNS);
  });

  test('in Chinese', () => {
    expect(read('小王：我们走。\n小李：不行。')).toEqual([
      ['小王', '我们走。'],
      ['小李', '不行。'],
    ]);
  });

  test("keep the speaker's name out of the words", () => {
    expect(wordsOf(prepare({ documents: ['Ann: Sail.\nBo: Stay.'] })).labels).toEqual([
      'sail',
      'stay',
    ]);
  });

  test('are not made of fields and asides', () => {
    expect(kinds(`Note: ${A}\n\nWarning: ${B}\n\nNote: ${A}`)).not.toContain('turn');
    expect(kinds('Colour: red\nWeight: 2 kg')).not.toContain('turn');
  });

  test('have a section and a time', () => {
    const topic = prepare({
      documents: ['# Budget\n\n[01:02:03] Ann: We sail.\n[01:02:09] Bo: No.'],
    });
    expect(placeOf(topic, topic.sentences()[1])).toEqual({
      section: 'Budget',
      speaker: 'Bo',
      time: 3729,
    });
  });
});

test('time codes without speakers are no part of a sentence', () => {
  expect(read(`[00:01] ${A}\n[00:07] ${B}`)).toEqual([A, B]);
});

test.each([
  { blocks: 3 },
  { blocks: ['a'] },
  { blocks: [null] },
  { blocks: [{ type: 'text', bbox: [0, 0] }] },
  { blocks: [{ kind: 'heading', start: 0, end: 9999 }] },
  { language: { code: 'de' } },
  { language: 'Old Norse' },
  { metadata: 'x' },
  { metadata: null },
])('a field in another shape is ignored: %j', (fields) => {
  expect(read({ text: `${A} ${B}`, ...fields })).toEqual([A, B]);
});

describe("a document's language", () => {
  const german =
    'Der Rat hat am 3. Oktober ca. 4,5 Mio. Euro für die Brücke bewilligt. Die Arbeiten beginnen im Frühjahr.';
  test('is detected where it plainly differs, and splits and stems that document', () => {
    const topic = prepare({ documents: [`${A} ${B} ${A}`, german, 'Bridge shut.'] });
    expect(languagesOf(topic)).toEqual(['en', 'de', 'en']);
    expect(topic.sentences().filter(({ document }) => document === 1)).toHaveLength(2);
    expect(wordsOf(topic).read('der Arbeiten')).toMatchObject([{ stop: true }, { stem: 'arbeit' }]);
  });

  test("is its own if given, unless the caller's overrides it", () => {
    const documents = [A, { text: 'Ja.', language: 'de-AT' }];
    expect(languagesOf(prepare({ documents }))).toEqual(['en', 'de']);
    expect(languagesOf(prepare({ documents }, { language: 'fr' }))).toEqual(['fr', 'fr']);
  });
});

test('on any text, blocks are in order, hold their sentences and lose no letter', () => {
  const piece = fc.constantFrom(
    ...'\n~\n\n~\r\n~ ~    ~\t~```~# ~- ~1. ~2. ~> ~|~---~===~--~Ann: ~Bo: ~[00:01] ~References~Abstract~Hi all,~From: a@b~Figure 1: ~The ship~sank~.~. ~雨。'.split(
      '~',
    ),
  );
  const letters = (text) => text.replace(/\P{L}/gu, '');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const topic = prepare({ documents: [text] });
      const [blocks] = blocksOf(topic);
      blocks.forEach(({ start, end }, i) => {
        expect(start).toBeGreaterThanOrEqual(blocks[i - 1]?.end ?? 0);
        expect(end).toBeGreaterThan(start);
      });
      expect(letters(blocks.map(({ start, end }) => text.slice(start, end)).join(''))).toBe(
        letters(text),
      );
      for (const { start, end, block } of topic.sentences()) {
        expect(start >= blocks[block].start && start < end && end <= blocks[block].end).toBe(true);
      }
    }),
    { numRuns: 500, seed: 1 },
  );
});
