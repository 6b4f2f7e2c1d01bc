import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratch } from '@theta/testing';
import { test } from 'vitest';
import { all, fuzz, pyramid, rougeConfig, see } from './fixtures/index.js';
import { readAligned, readDocuments, readScores, readTopics } from './index.js';

const latin1 = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');
const topic =
  '{"id":"a","budget":{"words":9},"documents":["A."],"pyramid":[{"label":"l","weight":1}],' +
  '"summaries":[{"system":"s","text":"B.","units":["1"],"judgments":{"q":1}}]}';
const table =
  'Title\ntopic;system;summary;references;q\nt;a;"x\n""y""";[\'r\'];0,5\nt;b;z;r;1.234\n';

const documents = (path: string) => readDocuments([path]);
const topics = (path: string) => all(readTopics(path, { onError: () => {} }));
const aligned = (path: string) =>
  all(readAligned({ candidates: path, references: join(path, '../peers/b') }));

test.each<[string, string, (path: string) => Promise<unknown>]>([
  ['utf16.txt', latin1(Buffer.from('\ufeffCafé 語.\r\n', 'utf16le')), documents],
  ['a.jsonl', `${topic}\n{"article":"a","highlights":["b"],"model":"m","pred":"p"}`, topics],
  ['a.json', `[\n${topic},\n${topic}]`, topics],
  ['a.jsonl.gz', latin1(gzipSync(topic)), topics],
  ['a.csv', table, topics],
  ['a.tsv', table.replaceAll(';', '\t'), topics],
  ['scores.csv', table, readScores],
  ['a.pyr', pyramid, topics],
  ['rouge.xml', rougeConfig('SEE'), topics],
  ['models/a', see('One.', 'Two.'), (path) => topics(join(path, '../..'))],
  ['lines.txt', see('B.'), aligned],
])('a damaged %s is read, or refused with a message', async (name, seed, read) => {
  const path = join(scratch({ 'models/a': see('A.'), 'peers/b': see('B.') }), name);
  await fuzz(seed, (input) => {
    writeFileSync(path, input, 'latin1');
    return read(path);
  });
});
