import { describe, expect, test } from 'vitest';
import { splitSentences } from '../light.js';

const split = (text, language = 'en') => splitSentences(text, { language }).map((s) => s.text);
// A bar marks where a sentence ends. The text is the same without it.
const check = (marked, language) =>
  expect(split(marked.replaceAll('|', ''), language)).toEqual(
    marked.split('|').map((s) => s.trim()),
  );

const KINDS = {
  'glued sentences': [
    'The goalkeeper, who is 31, left his club at the end of last season.|The new contract runs for two years, the club said.|Details are on example.org and in notes.txt.|He will train with the team on Monday.',
    'He moved to Wales.|Police found him in 2015.|Mr Jones said nothing.|It rained.',
    'The keeper left his club last season.|Smith has now signed for two years.',
    'Is it safe?|Nobody knows!|We hope so.',
    '"It is over."|The club agreed, he said.|"We lost."',
    'It cost 5.2m.|The club paid.',
    'Call fmt.Println or System.IO.File with React.Component and Node.js here.',
    'Write to Ann.Lee@example.org or see www.Example.com for the Ph.D thesis.',
  ],
  'citation marks': [
    'Walking lowers blood pressure in adults.12| The effect fades on stopping.13,14| Few trials ran longer.2–5| None failed.',
    'It leaks.[3][4]| It is old.[5, 7]| It is shut.[citation needed]| It is grey.¹²| It is "sound."4| So they say.',
    'It needs version 2.1 Beta and Fig.3 Left.',
  ],
  'et al.': [
    'Claim 4 is obvious over Brandt et al. (US 2009/0012345) in view of Sato.| The kit holds bolts, nuts etc.| I want the drawings.',
    'Lee et al. [12] and Kim et al. (In press) agree with Sato et al.| They differ in Sect. 4 only.',
  ],
  'a source after a quotation': [
    'The survey calls the bridge "sound in most parts [...]" (Harker 12).| The council did not agree.',
    'He asks, "Is it sound?" (Harker, 2001, p. 12).| It is not.',
    '“The bridge is sound.” (Harker 12)| The council did not agree.',
    '"The bridge is sound." — Ann Harker',
    'He said "No."| (The council agreed.)| It was shut.',
  ],
  'ellipses and times': [
    'The trouble with the ferry is . . . I never know when it leaves.| The bus is no better.',
    'We waited for the... Anner ferry.| Then the food came...| I was glad.',
    'The bridge is sound. . . .| The pier is not.',
    'It is sound [...] Harker says.',
    'At 5 a.m. Mr. Smith left.| He was back at 6 p.m.| Mr. Lee was not.',
    'It opens at 9 a.m. Monday in the U.S. Senate.',
  ],
  'abbreviations at the end': [
    'It was made in Flint, Mich.| Robinet sold it to Acme Inc. Chairman Bo Lee.',
    'It went to Acme Corp.| Indeed, it stayed with Ed Borden Jr.| "Who knew?"',
    'She joined Yahoo! Inc. in May.',
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, texts) => {
  test.each(texts)('%s', (text) => check(text));
});

test.each([
  [
    'tr',
    'Kale M.Ö. 300 yılında kuruldu.| Surları IV. Murat döneminde onarıldı.| Ayrıntılar için bkz. Ek 2 ve sondaki harita.',
  ],
  [
    'de',
    'Den Vortrag hält Dr. med. Albers aus Kiel.| Danach lädt die kath. Gemeinde zum Essen ein.',
  ],
  ['de', 'Er traf Ludwig XIV. Ende Mai, bzw. die ehem. Königin.| Das war 30 v. Chr.| Danach nie.'],
  ['es', 'Vive en la Avda. Libertad con el Gral. Soto.| Está bien.'],
  ['pl', 'Mieszka przy ul. Długiej, np. Anna też.| Port jest zamknięty.'],
  ['sv', 'Hamnen stängs, bl.a. Norra kajen.| Den öppnar i maj.'],
  ['fi', 'Satama on kiinni, esim. Turussa.| Se avataan pian.'],
  ['cs', 'Přístav je zavřený, tzv. Stará loděnice také.| Otevře se v květnu.'],
  ['hy', 'Կամուրջը փակ է:| Նավը մեկնում է առավոտյան:| Խանութները բաց են:'],
  ['zh', '学校周五放映了《你好！小桥》这部纪录片。|学生们都很喜欢。[3]|真好。'],
])('%s: %s', (language, text) => check(text, language));

test.each([
  '1. Close the bridge 2. Repair the arches 3. Open it',
  '1) Close the bridge 2) Repair the arches 3) Open it',
  'a. Close the bridge b. Repair the arches c. Open it',
  '• Close the bridge • Repair the arches • Open it',
])('a list on one line: %s', (text) => {
  expect(split(text)).toEqual(['Close the bridge', 'Repair the arches', 'Open it']);
});

test('a list after a colon, and numbers that are no list', () => {
  expect(split('Do this: 1. Close it. 2. Mend it.')).toEqual(['Do this:', 'Close it.', 'Mend it.']);
  check('We did two things: (1) closed it and (2) mended it.| See section 2.| It is short.');
});
