// Rebuilds the lists of abbreviations from those of spaCy 3.8 and sentencex 0.4.2, both MIT.
// Usage: npx tsx tools/models/abbreviations.ts SPACY/lang SENTENCEX/src/languages
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../testing/locations.js';

const [spacy, sentencex] = process.argv.slice(2);
const LANGUAGES = 'bg ca da de el es fi fr hu id it mk nb nl pl pt ro ru sk sl sr sv tr uk'.split(
  ' ',
);
/** These lists hold hundreds of ordinary words, so only their entries without a vowel are taken. */
const TOO_WIDE = new Set(['nl', 'sl', 'ru', 'bg', 'hu', 'el']);

const read = (...path: string[]): string =>
  existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : '';
const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1].toLowerCase());

const lines = LANGUAGES.map((code) => {
  const stopwords = new Set(read(spacy, code, 'stop_words.py').split(/\s+/));
  const listed = /new Set\(\[(.*?)\]\)/s.exec(read(sentencex, `${code}.js`))?.[1] ?? '';
  const words = [
    ...found(read(spacy, code, 'tokenizer_exceptions.py'), /"([\p{L}.]+)\."/gu),
    // Its Spanish list also holds prefixes, such as "auto".
    ...found(code === 'es' ? '' : listed, /'([\p{L}.]+?)\.?'/gu),
  ].filter(
    (word) =>
      // The splitter knows initials, such as "z.b", and Roman numerals by their shape.
      !/^(?:[^.]{1,2}\.)*[^.]$|^[ivx.]+$|\.$/.test(word) &&
      word.length <= 7 &&
      !stopwords.has(word) &&
      !(TOO_WIDE.has(code) && /[aeiouyаеиоуыэюяъαεηιουω]/.test(word.normalize('NFD'))),
  );
  return `  ${code}: '${[...new Set(words)].sort().join(' ')}',`;
});
writeFileSync(
  join(root, 'packages/text/src/generated/abbreviations.ts'),
  `// Made by tools/models/abbreviations.ts from the lists of spaCy and sentencex. See NOTICE.
export const ABBREVIATIONS: Readonly<Record<string, string>> = {\n${lines.join('\n')}\n};\n`,
);
