// The time of `summarize` on a million words, and the longest that a timer waited meanwhile.
import { readFileSync } from 'node:fs';
import { summarize } from '@theta/summarize';

const [file, layout] = process.argv.slice(2);
const texts: string[] = [];
let words = 0;
for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
  if (words >= 1e6) break;
  const [{ text }] = JSON.parse(line).documents;
  texts.push(text);
  words += text.split(/\s+/).length;
}
if (words < 1e6) throw new Error(`${file} holds only ${words} words.`);
const documents = layout === 'documents' ? texts : texts.join('\n\n');

const began = performance.now();
let [last, longest] = [began, 0];
function tick(): void {
  longest = Math.max(longest, performance.now() - last);
  last = performance.now();
}
const timer = setInterval(tick, 1);
await summarize(documents, { words: 500, signal: new AbortController().signal });
tick();
clearInterval(timer);
console.log(JSON.stringify({ total: last - began, longest }));
