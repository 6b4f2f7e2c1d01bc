import { expect, test } from 'vitest';
import { outline } from './fixtures/index.js';
import { parseDocument } from './index.js';

const vtt = (...cues: string[]) =>
  `WEBVTT\n\n${cues.map((cue, i) => `00:0${i}.500 --> 00:09.000\n${cue}\n`).join('\n')}`;
const srt = (...cues: string[]) =>
  cues.map((cue, i) => `${i + 1}\n00:00:0${i},000 --> 00:00:09,000\n${cue}\n`).join('\n');

test('each voice keeps its words, also where two say the same or share a cue', async () => {
  const source = vtt(
    '<v Ann>I vote yes.</v>',
    '<v Bob>I vote yes.</v>',
    'The meeting closes.',
    '<v Ann>Ready?</v> <v Bob>Not at all.</v>',
  );
  expect(await outline('a.vtt', source)).toEqual([
    'turn Ann: I vote yes.',
    'turn Bob: I vote yes.',
    'paragraph: The meeting closes.',
    'turn Ann: Ready?',
    'turn Bob: Not at all.',
  ]);
});

test('a block has the time of its first cue, and the text names a speaker once', async () => {
  const { text, blocks } = await parseDocument(
    vtt('<v Ann>Ask Dr.', '<v Ann>Lee.', '<v Ann>Then', 'go home.'),
  );
  expect(text).toBe('Ann: Ask Dr. Lee. Then go home.');
  expect(blocks).toEqual([{ kind: 'turn', start: 5, end: 31, speaker: 'Ann', time: 0.5 }]);
  const two = await parseDocument(vtt('<v Ann>It sank.', '<v Ann>We swam.'));
  expect([two.text, two.blocks?.map(({ time }) => time)]).toEqual([
    'Ann: It sank.\n\nWe swam.',
    [0.5, 1.5],
  ]);
});

test.each([
  [
    'labels',
    vtt('Ann Lee: It sank', 'Ann Lee: at noon.', 'Bo: Why?'),
    ['turn Ann Lee: It sank at noon.', 'turn Bo: Why?'],
  ],
  ['dashes', srt('- It sank\n- Why?'), ['paragraph: It sank', 'paragraph: Why?']],
  ['a colon that names nobody', srt('Remember: it sank.'), ['paragraph: Remember: it sank.']],
  ['a minus sign', srt('It was', '-5 degrees.'), ['paragraph: It was -5 degrees.']],
  [
    'tabs',
    vtt('First cue.', 'Second cue.').replaceAll(' --> ', '\t-->\t'),
    ['paragraph: First cue.', 'paragraph: Second cue.'],
  ],
  [
    'ruby',
    vtt('<ruby>東京<rt>とうきょう</rt></ruby>に行きま', 'した。'),
    ['paragraph: 東京に行きました。'],
  ],
  [
    'a number for a line',
    srt('It left in\n ', '1998', '{\\an8}for good.'),
    ['paragraph: It left in 1998 for good.'],
  ],
  [
    'blank lines everywhere',
    srt('It left', 'at noon.').replaceAll('\n', '\n\n'),
    ['paragraph: It left at noon.'],
  ],
  [
    'no blank lines',
    srt('It left', 'at noon.').replaceAll('\n\n', '\n'),
    ['paragraph: It left at noon.'],
  ],
  [
    'a note between cues',
    vtt('It left\n\nNOTE check\nthis', 'at noon.'),
    ['paragraph: It left at noon.'],
  ],
  [
    'SBV',
    '0:00:01.000,0:00:03.000\nIt left\n\n0:00:03.000,0:00:06.000\nat noon.\n',
    ['paragraph: It left at noon.'],
  ],
])('subtitles with %s', async (_, source, expected) => {
  expect(await outline('nameless', source)).toEqual(expected);
});

test('captions without punctuation come in short blocks', async () => {
  const lines = await outline(
    'a.srt',
    srt(
      ...Array.from(
        'abcdefgh',
        (word) => `${word} so then the ferry went out again to the islands`,
      ),
    ),
  );
  expect(lines).toHaveLength(3);
});

test.each([
  [': ', ['Lee, Ann', 'bob', 'Cy (she/her)']],
  ['\n', ['Ann Lee', 'Bob Marsh', 'Ann Lee']],
])("a call's transcript names its speakers before %j", async (gap, names) => {
  expect(await outline('a.vtt', vtt(...names.map((name) => `${name}${gap}I agree.`)))).toEqual(
    names.map((name) => `turn ${name}: I agree.`),
  );
});

test('a sound in round brackets is not speech', async () => {
  expect(await outline('a.srt', srt('(door slams)\nGo home.'))).toEqual(['paragraph: Go home.']);
});
