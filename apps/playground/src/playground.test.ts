import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compress } from '@theta/compress';
import { rouge } from '@theta/metrics';
import { s3 } from '@theta/s3';
import { highs } from '@theta/solver-highs';
import { summarize } from '@theta/summarize';
import { describeWith, examplePath, launchChromium, loadTopics, root } from '@theta/testing';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Browser, Page } from 'playwright-core';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { email, fixture, html, markdown } from '../../../packages/readers/src/fixtures/index.js';

const [{ documents, references }] = loadTopics(examplePath);
const OWN = 'The library will open on Sundays from May. Its new reading room seats eighty people.';

describeWith('chromium', 'the playground', () => {
  let outDir: string;
  let server: PreviewServer;
  let browser: Browser;
  let page: Page;
  let complaints: string[];
  let requests: string[];

  const address = () => server.resolvedUrls.local[0];
  const settled = () => page.waitForFunction(() => !document.querySelector('.busy'));
  const texts = (selector: string) => page.locator(selector).allTextContents();
  const sentences = () => texts('#result li > span');
  const scoreOf = (name: string) => page.locator(`tr:has(th:text-is("${name}")) td`).first();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const text1 = () => page.getByLabel('Text of document 1');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const choose = (job: string) => page.getByRole('radio', { name: job }).check();
  const moreOptions = () => page.getByText('More options').click();
  const isInSight = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((one) => {
        const { top, bottom } = one.getBoundingClientRect();
        return bottom > top && top >= 0 && bottom <= innerHeight;
      });
  const file = (name: string, text: string | Buffer) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(text),
  });

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'theta-'));
    const site = { root: join(root, 'apps/playground'), logLevel: 'error', build: { outDir } };
    await build(site);
    server = await preview({ ...site, preview: { host: '127.0.0.1', port: 0 } });
    browser = await launchChromium();
  });

  beforeEach(async () => {
    [complaints, requests] = [[], []];
    page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    page.setDefaultTimeout(90_000);
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.context().on('request', (request) => requests.push(request.url()));
    await page.goto(address());
    await settled();
  });

  afterEach(async () => {
    await page.close();
    expect(complaints).toEqual([]);
    expect(requests.filter((url) => !url.replace(/^blob:/, '').startsWith(address()))).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(outDir, { recursive: true });
  });

  test('summarizes, marks and scores the example as the libraries do in Node', async () => {
    const { text } = await summarize(documents, { words: 50, solver: highs });
    const reference = references[0].text;
    expect(await sentences()).toEqual(text.split('\n'));
    expect((await texts('mark')).sort()).toEqual(text.split('\n').sort());
    const { scores } = rouge(text, reference, { stem: true });
    expect(await scoreOf('rouge-2').textContent()).toBe(scores['rouge-2'].f.toFixed(3));

    const loaded = requests.length;
    await page.getByLabel('with S3').check();
    expect(await scoreOf('s3').textContent()).toBe(s3(text, reference).pyramid.toFixed(3));
    expect(requests.length).toBeGreaterThan(loaded);
  });

  test('proves an optimum with HiGHS, and says why it cannot for another θ', async () => {
    await moreOptions();
    await page.getByLabel('Scoring function').selectOption('icsi');
    await page.getByLabel('Optimizer').selectOption('ilp');
    await settled();
    expect(await page.textContent('#result [role=status]')).toContain('proved optimal');
    expect(requests.some((url) => url.endsWith('.wasm'))).toBe(true);

    await page.getByLabel('Scoring function').selectOption('js-1');
    await settled();
    expect(await page.textContent('#result [role=alert]')).toContain('ilp');
    expect(await texts('mark')).toEqual([]);
  });

  test('drops a search for a newer request', async () => {
    await moreOptions();
    await page.getByLabel('Scoring function').selectOption('lead');
    await settled();
    // The workers stop answering, as one in a long search does.
    for (const worker of page.workers()) await worker.evaluate('self.onmessage = null');
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...args) {
        document.body.dataset.asked = 'yes';
        postMessage.apply(this, args);
      };
    });
    await page.getByLabel('Budget').fill('80');
    await page.waitForSelector('[data-asked]');
    await page.getByLabel('Budget').fill('1');
    await page.getByLabel('Unit').selectOption('sentences');
    await page.waitForSelector('#result:not(.busy)');
    const { text } = await summarize(documents, { theta: 'lead', sentences: 1 });
    expect(await sentences()).toEqual([text]);
  });

  test('copies the summary alone, by its button or by a selection', async () => {
    const lines = await sentences();
    await button('Copy').click();
    expect(await clipboard()).toBe(lines.join('\n'));
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await page.locator('#result ol').selectText();
    await page.keyboard.press('Control+C');
    expect((await clipboard()).split('\n').filter(Boolean)).toEqual(lines);
  });

  test('shows a sentence in its document, and a second key press deletes nothing', async () => {
    await page.locator('#result li button').last().focus();
    for (const key of ['Space', 'Space', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect(await texts('mark.current')).toEqual((await sentences()).slice(-1));
    expect(await isInSight('mark.current')).toBe(true);
    const values = await page
      .locator('#list textarea')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(values).toEqual(documents.map(({ text }) => text));
  });

  test('compresses to a budget of tokens as the library does, and checks a summary', async () => {
    await choose('Compress');
    await page.getByLabel('Tokens').fill('60');
    await page.getByLabel('Question').fill('How many homes lost power?');
    await settled();
    const { text, cost } = await compress(documents, {
      budget: 60,
      cost: (one) => countTokens(one),
      query: 'How many homes lost power?',
    });
    expect(text).toContain('2,000 homes');
    expect(await page.textContent('#result [role=status]')).toMatch(
      new RegExp(`^${cost} of \\d+ tokens`),
    );
    await button('Copy').click();
    expect(await clipboard()).toBe(text);

    await choose('Check');
    await page
      .getByLabel('Summary to check')
      .fill('Schools stayed shut for the day. About 5,000 homes lost power <b>overnight</b>.');
    await settled();
    expect(await texts('.doubted .doubt')).toContain('5,000');
    expect(await texts('.supported > span')).toEqual(['Schools stayed shut for the day.']);
    expect((await texts('#list mark')).join()).toContain('About 2,000 homes');
    expect(await page.locator('main b').count()).toBe(0);
  });

  test('reads each format in place of the example, and keeps its text as text', async () => {
    const markup = 'The <b>tide</b> came in <img src=x> over the harbour wall at noon.';
    const files = [
      file('a.html', html),
      file('a.md', markdown),
      file('a.eml', email),
      file('a.pdf', fixture('report.pdf')),
      file('a.docx', fixture('altchunk.docx')),
      file('<i>.txt', markup),
    ];
    await page.setInputFiles('#files', files);
    await page.getByLabel('Text of document 6').waitFor();
    await page.getByLabel('Budget').fill('900');
    await settled();
    const titles = await page.locator('.title').evaluateAll((all) => all.map(({ value }) => value));
    expect(titles).toEqual([
      'Harbour news',
      'Harbour news',
      'Café hours',
      'Harbour report for the year',
      'a.docx',
      '<i>.txt',
    ]);
    expect(await text1().inputValue()).toMatch(
      /^The ferry left on Monday & came back\.\n\nNew pier/,
    );
    const read = (await sentences()).join('\n');
    for (const part of [
      'It runs on diesel & wind.',
      'The café stays closed',
      'four million pounds',
      markup,
    ])
      expect(read).toContain(part);
    expect(read).not.toMatch(/<p>|\*\*|sail|cookies|Is it open/);
    expect(await page.locator('main').locator('b, i, img').count()).toBe(0);
    expect(await page.getByLabel('Show in Document 4 · p. 1').count()).toBeGreaterThan(0);
    expect((await texts('#list .warning')).join()).toContain(
      'imported from another file was not read',
    );
    expect(await page.inputValue('#reference')).toBe('');

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File(['Ferries stayed in port.\r\n\r\nSchools stayed shut all of Tuesday.'], 'b.txt'),
      );
      return transfer;
    });
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await page.getByLabel('Text of document 7').waitFor();
    await settled();
    expect(await texts('mark')).toContain('Schools stayed shut all of Tuesday.');
  });

  test("keeps the user's work through Reload, Back, Example and Clear, and only settings in the address", async () => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), OWN);
    await text1().focus();
    await page.keyboard.press('Control+A');
    await page.keyboard.press('Control+V');
    await settled();
    // Nothing is left of the example.
    expect((await sentences()).join(' ')).toBe(OWN);
    expect(
      await page.locator('.title').evaluateAll((all) => all.map(({ value }) => value)),
    ).toEqual(['']);
    expect(await page.inputValue('#reference')).toBe('');
    expect(await page.locator('#metrics table').count()).toBe(0);

    await page.getByLabel('Query').fill('reading room');
    await page.getByLabel('Budget').fill('9');
    expect(await page.evaluate(() => location.href)).toBe(`${address()}#amount=9`);
    await page.reload();
    await settled();
    expect(await sentences()).toEqual([
      (await summarize(OWN, { words: 9, query: 'reading room', solver: highs })).text,
    ]);
    await page.goto('about:blank');
    await page.goBack();
    expect(await text1().inputValue()).toBe(OWN);

    for (const name of ['Example', 'Clear', 'Remove document 1']) {
      await button(name).click();
      expect(await text1().inputValue()).not.toBe(OWN);
      if (name === 'Clear') await page.reload();
      await button('Undo').click();
      expect([await text1().inputValue(), await page.inputValue('#query')]).toEqual([
        OWN,
        'reading room',
      ]);
    }
    // A later visit has no session.
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    expect(await text1().inputValue()).toBe(OWN);
    await settled();
  });

  test('takes its settings from the address, and passes on the language and the background', async () => {
    await page.goto(`${address()}#theta=none&unit=sentences&amount=1&language=de&job=none`);
    await page.getByLabel('Background').fill(documents[0].text);
    await settled();
    const { text } = await summarize(documents, {
      sentences: 1,
      language: 'de',
      background: [documents[0].text],
      solver: highs,
    });
    expect(await sentences()).toEqual([text]);
    expect(documents[0].text).not.toContain(text);
    expect(await page.getAttribute('#result ol', 'lang')).toBe('de');
    expect(await page.evaluate(() => location.href)).toBe(
      `${address()}#amount=1&unit=sentences&language=de`,
    );
  });

  test('at 390 px the documents are on the first screen, and refusals are in sight', async () => {
    await page.setViewportSize({ width: 390, height: 700 });
    expect(await isInSight('#list mark')).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await page.locator('#reference').scrollIntoViewIfNeeded();
    await page.setInputFiles('#files', [file('scan.pdf', '%PDF-1.7')]);
    await page.getByText('scan.pdf: This PDF is damaged').waitFor();
    expect(await isInSight('#notice.error')).toBe(true);

    await page.setViewportSize({ width: 320, height: 300 });
    await page.getByLabel('Budget').evaluate((budget) => {
      scrollTo(0, 0);
      budget.value = '';
      budget.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await settled();
    const message = 'Enter a budget: a whole number of words, from 1.';
    expect(await page.textContent('#result [role=alert]')).toBe(message);
    expect(await page.textContent('#notice.error p')).toBe(message);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('a part that fails to load is named plainly, leaves the ROUGE table, and can be tried again', async () => {
    const isNew = (url: URL) => !loaded.includes(url.href);
    const loaded = [...requests];
    await page.context().route(isNew, (route) => route.abort());
    await page.getByLabel('with S3').check();
    await settled();
    expect(await page.textContent('#metrics [role=alert]')).toMatch(
      /^A part of this page could not be loaded[^/]*$/,
    );
    expect(await scoreOf('rouge-2').count()).toBe(1);

    await page.context().unroute(isNew);
    await page.getByLabel('with S3').uncheck();
    await page.getByLabel('with S3').check();
    await scoreOf('s3').waitFor();
    complaints = complaints.filter((text) => !text.includes('Failed to load resource'));
  });

  test('binds its workers by its content security policy', async () => {
    const fetchData = () =>
      new Promise((resolve) =>
        setTimeout(() =>
          fetch('data:,').then(
            () => resolve('allowed'),
            () => resolve('refused'),
          ),
        ),
      );
    expect(await page.workers()[0].evaluate(fetchData)).toBe('refused');
    complaints = complaints.filter((text) => !text.includes('Content Security Policy'));
  });
});
