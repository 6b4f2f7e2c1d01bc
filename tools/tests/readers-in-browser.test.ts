import { deflateSync } from 'node:zlib';
import { parseDocument } from '@theta/readers';
import { describeWith, launchChromium } from '@theta/testing';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { email, fixture, markdown, subtitles } from '../../packages/readers/src/fixtures/index.js';
import { consumerFolder } from '../checks/consumer.js';

const files: [name: string, bytes: Buffer][] = [
  ['a.md', Buffer.from(markdown)],
  ...['report.html', 'report.docx', 'report.pdf', 'pdf-cjk.pdf', 'pdf-accents.pdf'].map(
    (name): [string, Buffer] => [name, fixture(name)],
  ),
  ['a.eml', Buffer.from(email)],
  ['a.vtt', Buffer.from(subtitles)],
  ['a.txt', Buffer.from('Caf\xe9 \x93Z\xfcrich\x94.', 'latin1')],
];

describeWith('chromium', 'parseDocument in a browser', () => {
  test('reads each format as in Node, loads it on demand, and keeps to its limits', async () => {
    const root = consumerFolder({
      'index.html': '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
      'main.js': `import { parseDocument } from '@theta/readers';
        globalThis.read = (name, base64) =>
          parseDocument(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), { name }).catch(String);`,
    });
    await build({ root, logLevel: 'error', build: { minify: false } });
    const server = await preview({ root, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const [origin] = server.resolvedUrls.local;
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(origin);
    const read = (name: string, bytes: Buffer) =>
      page.evaluate(`read('${name}', '${bytes.toString('base64')}')`);

    for (const [name, bytes] of files) {
      expect(await read(name, bytes), name).toEqual(await parseDocument(bytes, { name }));
      if (name === 'a.md') expect(requests.join()).not.toMatch(/pdf|docx|email/);
      if (name === 'report.pdf') expect(requests.join()).not.toMatch(/cmaps/);
    }
    expect(requests.filter((url) => !url.startsWith(origin))).toEqual([]);

    const stream = deflateSync(Buffer.alloc(129 * 2 ** 20, ' '), { level: 1 });
    const bomb = Buffer.concat([Buffer.from('%PDF-1.4\n1 0 obj<<>>stream\n'), stream]);
    expect(await read('a.pdf', bomb)).toMatch(/^LimitError: .*128 MB/);
    expect(await read('a.html', Buffer.from('<div>'.repeat(300)))).toMatch(
      /^LimitError: .*256 levels/,
    );
  });
});
