import { expect, test } from 'vitest';
import {
  docx,
  email,
  fixture,
  fuzz,
  html,
  markdown,
  pdf,
  sgml,
  subtitles,
} from './fixtures/index.js';
import { parseDocument } from './index.js';

const latin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
const word =
  '<w:tbl><w:tr><w:tc><w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>A</w:t><w:br/></w:r></w:p></w:tc></w:tr></w:tbl>' +
  '<w:p><m:oMath><m:f><m:num><m:t>1</m:t></m:num></m:f></m:oMath><w:sdt><w:sdtContent/></w:sdt></w:p><w:altChunk r:id="a"/>';
const formulas =
  '<p>So <math><mfrac><mi>a</mi><mn>2</mn></mfrac></math>.<sup>1</sup><table><tr><td>a<td>b</table><pre>One.\n\nTwo.</pre>';

test.each<[string, string, ((text: string) => Uint8Array)?]>([
  ['a.md', markdown],
  ['a.html', html + formulas],
  ['a.sgml', sgml],
  ['a.vtt', subtitles],
  [
    'a.srt',
    '1\n00:00:01,000 --> 00:00:02,000\nANN: It\n\n2\n00:00:02,000 --> 00:00:03,000\n- left.\n',
  ],
  ['a.sbv', '0:00:01.000,0:00:03.000\nIt\n\n0:00:03.000,0:00:06.000\nleft.\n'],
  ['a.mbox', `From ann Mon Mar  3 09:00:00 2025\n${email}\n`.repeat(2)],
  [
    'a.pdf',
    latin1(
      pdf(
        [
          ['Title', 720, 18],
          ['One li-', 700],
          ['ne.', 688],
          ['1', 704, 7, 80],
        ],
        [['2', 40]],
      ),
    ),
  ],
  ['accents.pdf', latin1(fixture('pdf-accents.pdf'))],
  ['zip.docx', latin1(docx(word))],
  ['body.docx', word, docx],
])(
  'a damaged %s is refused with a message, or has blocks in order',
  (name, seed, pack = (text) => Buffer.from(text, 'latin1')) =>
    fuzz(seed, async (input) => {
      const { text, blocks = [] } = await parseDocument(pack(input), { name });
      const offsets = [0, ...blocks.flatMap(({ start, end }) => [start, end]), text.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect(blocks.filter(({ time = 0 }) => !Number.isFinite(time))).toEqual([]);
    }),
);
