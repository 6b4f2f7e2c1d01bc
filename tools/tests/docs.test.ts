import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describeWith, root, scratch } from '@theta/testing';
import { describe, expect, test } from 'vitest';

// A `js` block is a module and a `sh` block a script; a `text` block right after one is its output,
// where a line "…" stands for any lines. `file=NAME` writes a file, and `setup` is not run.

const inside = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));
const pages = [
  'README.md',
  ...inside('docs'),
  ...['packages', 'apps'].flatMap(inside).map((folder) => join(folder, 'README.md')),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

function examplesIn(page) {
  const source = readFileSync(join(root, page), 'utf8');
  const blocks = [...source.matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm)];
  return blocks.flatMap(({ 0: whole, 1: language, 2: note, 3: code, index }, i) => {
    const file = /file=(\S+)/.exec(note)?.[1];
    if (!file && (note === 'setup' || !['js', 'sh'].includes(language))) return [];
    const next = blocks[i + 1];
    const shown =
      next?.[1] === 'text' &&
      !next[2] &&
      source.slice(index + whole.length, next.index).trim() === '';
    const place = `${page}:${source.slice(0, index).split('\n').length}`;
    return { place, language, code, file, output: shown ? next[3] : undefined };
  });
}

/** A user's folder: the example, every package installed, and the two commands. */
function workspace() {
  const folder = scratch({ 'package.json': '{ "type": "module" }' });
  cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(join(root, 'packages'), join(folder, 'node_modules/@theta'));
  symlinkSync(join(root, 'apps/cli/bin/theta.js'), join(folder, 'node_modules/.bin/theta'));
  symlinkSync(
    join(root, 'apps/bench/bin/theta-bench.js'),
    join(folder, 'node_modules/.bin/theta-bench'),
  );
  return folder;
}

// Signatures hold versions, which every release changes.
const tidy = (text) => text.replace(/[ \t]+$|(?<=version:)[\d.]+/gm, '').trim();

function expectOutput(actual, shown, place) {
  const lines = tidy(shown).split('\n');
  if (!lines.includes('…')) return expect(tidy(actual), place).toBe(tidy(shown));
  const literal = (line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = lines.map((line) => (line === '…' ? '(?:.*\n)*' : `${literal(line)}\n`)).join('');
  expect(`${tidy(actual)}\n`, place).toMatch(new RegExp(`^${pattern}$`));
}

function runExamples(page) {
  const cwd = workspace();
  const env = {
    ...process.env,
    FORCE_COLOR: '0',
    PATH: [join(cwd, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  };
  for (const { place, language, code, file, output } of examplesIn(page)) {
    writeFileSync(join(cwd, file ?? `example.${language}`), code);
    if (file) continue;
    const [program, ...args] =
      language === 'js'
        ? [process.execPath, 'example.js']
        : ['bash', '-eo', 'pipefail', 'example.sh'];
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd,
      env,
      encoding: 'utf8',
      input: '',
    });
    expect(status, `${place}\n${stderr}`).toBe(0);
    if (output !== undefined) expectOutput(stdout, output, place);
  }
}

const withExamples = pages.filter((page) => examplesIn(page).length > 0);
const needsModels = (page) => page.includes('neural');

describe('the examples run as written', () => {
  test.each(withExamples.filter((page) => !needsModels(page)))('%s', runExamples, 300_000);
});

describeWith('models', 'the neural examples run as written', () => {
  test.for(withExamples.filter(needsModels))('%s', { timeout: 600_000 }, (page) =>
    runExamples(page),
  );
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = readFileSync(join(root, page), 'utf8').replace(/^```[\s\S]*?^```$/gm, '');
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});
