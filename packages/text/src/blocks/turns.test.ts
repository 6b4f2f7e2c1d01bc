import { expect, test } from 'vitest';
import { inferBlocks, placeOf, prepare } from '../light.js';

const TURNS = [
  ['Ann Lee', 'We need a date for the launch.'],
  ['Bob Marsh', 'I think March is too early.'],
  ['Ann Lee', 'Then we move it to April.'],
  ['Bob Marsh', 'Okay'],
];
const transcript = (label) => TURNS.map(([name, said], i) => `${label(name, i)}\n${said}`);
const read = (text) =>
  prepare({ documents: [text] })
    .sentences()
    .map(({ speaker, text }) => (speaker ? [speaker, text] : text));

test.each([
  'NAME',
  'NAME 0:0N',
  'NAME - 00:0N',
  '[NAME] 10:02:1N',
  '00:00:0N NAME',
  'NAME\n00:0N',
  '0:0:N.0 --> 0:0:9.120\nNAME',
  '10:02:1N From NAME to Everyone:',
])('%j above what is said opens a turn', (layout) => {
  const turns = transcript((name, i) => layout.replace(/N\b/, `${i}`).replace('NAME', name));
  for (const gap of ['\n', '\n\n']) {
    expect(read(turns.join(gap))).toEqual(TURNS);
    expect(read(turns.join(gap).replaceAll('\n', '\r\n'))).toEqual(TURNS);
  }
});

test('the words below a label have its time', () => {
  const topic = prepare({ documents: [transcript((name, i) => `${name} 0:0${i}`).join('\n\n')] });
  expect(topic.sentences().map((sentence) => placeOf(topic, sentence).time)).toEqual([0, 1, 2, 3]);
});

test.each([
  ['headings that recur', 'Bug Fixes\n\nIt starts.\n\nNew Features\n\nIt has a light.\n\n'],
  ['an agenda', '09:00 Welcome\n10:00 Break\n'],
  ['a timetable', 'Monday 10:00\nThe board meets.\n\nTuesday 11:00\nThe vote is held.\n\n'],
  ['a guide to faults', 'Problem: The pump is loud.\nSolution: Open the valve.\n\n'],
])('nobody speaks in %s', (_, text) => {
  expect(inferBlocks(text.repeat(3)).filter(({ speaker }) => speaker)).toEqual([]);
});

test('a sentence that leads into a list is no heading', () => {
  const list = '\n- a laptop\n- a badge';
  expect(inferBlocks(`Everyone must bring two things${list}`)[0].kind).toBe('paragraph');
  expect(inferBlocks(`What to bring${list}`)[0].kind).toBe('heading');
});
