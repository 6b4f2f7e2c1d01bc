import { expect, test } from 'vitest';
import { outline } from '../fixtures/index.js';
import { parseDocuments } from '../index.js';

const mail = (body: string, type = 'text/plain', from = 'Ann') =>
  `From: ${from} <a@example.org>\nContent-Type: ${type}\n\n${body}`;
const content = async (source: string | Uint8Array) =>
  (await outline('a.eml', source)).filter((line) => !line.startsWith('boilerplate'));

test.each([
  [
    'a closing and a name',
    'It sank.\n\nBest regards,\nAnn Lee\nHarbour Office\n\nThis message is confidential.',
  ],
  ['a closing right below', 'Dear Bo,\nIt sank.\nThanks,\nAnn'],
  ["a phone's signature", 'It sank.\n\nSent from my phone'],
  [
    'a wrapped attribution',
    'It sank.\n\nOn Mon, 3 Mar 2025 at 09:00, Bo\n<bo@example.org> wrote:\n\n> Is it afloat?\n>\n> Bo',
  ],
  ['a German attribution', 'It sank.\n\nAm 03.03.2025 um 09:00 schrieb Bo:\n> Schwimmt es?'],
  ["Outlook's history", 'It sank.\n\nFrom: Bo\nSent: Monday\nTo: Ann\n\nIs it afloat?'],
  ['an original message', 'It sank.\n-----Original Message-----\nFrom: Bo\n\nIs it afloat?'],
])('only the own words of a message with %s are content', async (_, body) => {
  expect(await content(mail(body))).toEqual(['turn Ann: It sank.']);
});

test('answers between quotations, lists, thanks and a postscript are kept', async () => {
  const body =
    'Two things:\n- Fares\n- Hours\n\nThanks!\n\nThat helped us a great deal.\n> When?\nAt noon.\n\nCheers,\nAnn\n\nPS Bring boots.';
  expect(await content(mail(body))).toEqual([
    'turn Ann: Two things:',
    'item 1 Ann: Fares',
    'item 1 Ann: Hours',
    'turn Ann: Thanks!',
    'turn Ann: That helped us a great deal.',
    'turn Ann: At noon.',
    'turn Ann: PS Bring boots.',
  ]);
});

test("a forwarded message is its own sender's", async () => {
  const body =
    'See below.\n\nBest,\nAnn\n\n---------- Forwarded message ---------\nFrom: Bo Ek <bo@example.org>\nDate: Monday\n\nIt sank.';
  expect(await content(mail(body))).toEqual(['turn Ann: See below.', 'turn Bo Ek: It sank.']);
});

test('an HTML body is read, without what it quotes', async () => {
  const body =
    '<div>It <b>sank</b>.</div><div>Best,<br>Ann</div><div class="gmail_quote">Bo wrote:<blockquote>Is it afloat?</blockquote></div>';
  expect(await content(mail(body, 'text/html'))).toEqual(['turn Ann: It sank.']);
});

test('parts are decoded as they declare, and an attachment gets a warning', async () => {
  const parts =
    '--b\nContent-Type: text/plain; charset=koi8-r\n\n\xeb\xcf\xd4.\n--b\nContent-Type: application/pdf; name="plan.pdf"\nContent-Transfer-Encoding: base64\n\nJVBERg==\n--b--';
  expect(await content(Buffer.from(mail(parts, 'multipart/mixed; boundary=b'), 'latin1'))).toEqual([
    'turn Ann: Кот.',
    'warning: a.eml: The attachment "plan.pdf" was not read.',
  ]);
});

test('a reply that is mostly its history says that the history is not summarized', async () => {
  expect(await content(mail(`Yes.\n\n${'> The ferry left and came back.\n'.repeat(30)}`))).toEqual([
    'turn Ann: Yes.',
    expect.stringContaining('quoted from earlier'),
  ]);
});

test('a mailbox gives a document for each thread, in the order of its dates', async () => {
  const message = (from: string, subject: string, day: number, body: string) =>
    `From x Mon Mar  3 09:00:00 2025\nSubject: ${subject}\nDate: ${day} Mar 2025 09:00 +0000\n${mail(body, 'text/plain', from)}\n\n`;
  const box =
    message('Bo', 'RE: Fares', 4, 'No.\n\nFrom May they fall.\n>From June too.') +
    message('Cy', 'Pier', 5, 'It is done.') +
    message('Ann', 'Fares', 3, 'Do they rise?');
  expect(await parseDocuments(box, { name: 'box' })).toMatchObject([
    {
      id: 'box#1',
      title: 'Fares',
      text: 'Ann: Do they rise?\n\nBo: No.\n\nFrom May they fall.\nFrom June too.',
      metadata: { author: 'Ann' },
    },
    { id: 'box#2', title: 'Pier', text: 'Cy: It is done.' },
  ]);
});

test('a page that a browser saved as MHTML is read as a page', async () => {
  const page =
    '--b\nContent-Type: text/html\n\n<nav>Home</nav><h1>Tides</h1><p>The tide is high at noon.</p>\n--b\nContent-Type: text/css\n\np {}\n--b--';
  const saved = `From: <Saved by Blink>\nSnapshot-Content-Location: https://example.org/\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n${page}`;
  expect(await outline('a.mhtml', saved)).toEqual([
    'title: Tides',
    'paragraph: The tide is high at noon.',
  ]);
});

test.each([
  ['thanks at the start', 'Hi Bo,\n\nThanks!\n\nQuick update'],
  ['thanks before a lead-in', 'Got it.\n\nThanks!\n\nOne thing:'],
  ['a drawn line', 'Here is the news.\n\n________________'],
  ['two dashes', 'Here is the news.\n\n--'],
  ['a journey', 'It is booked.\n\nFrom: Paris\nTo: Lyon'],
])('a message goes on after %s', async (_, opening) => {
  const last = 'The ferry leaves at noon.';
  expect(await content(mail(`${opening}\n\n${last}`))).toContain(`turn Ann: ${last}`);
});

test('a sentence that opens on a greeting is kept', async () => {
  expect(await content(mail('Hi Bo the ferry sank'))).toEqual(['turn Ann: Hi Bo the ferry sank']);
});

test('a message that Outlook forwards is content', async () => {
  const body =
    'See below.\n\n________________\nFrom: Bo <bo@example.org>\nSent: Monday\n\nIt sank.';
  expect(await content(`Subject: FW: Ferry\n${mail(body)}`)).toEqual([
    'title: Ferry',
    'turn Ann: See below.',
    'turn Bo: It sank.',
  ]);
});
