import { expect, test } from 'vitest';
import { outline } from './fixtures/index.js';

test.each([
  ['It holds if $a*b*c < 12\\%$.', 'It holds if $a*b*c < 12\\%$.'],
  ['It costs $5 *or* $10.', 'It costs $5 or $10.'],
  ['Pass a List<String> as <name> <b>now</b>.', 'Pass a List<String> as <name> now.'],
  ['Bees swarm [@lee2020; @ek2019, p. 3].', 'Bees swarm.'],
  ['!!! note\n    Hives need shade.', 'Hives need shade.'],
])('Markdown %j reads as %j', async (source, text) => {
  expect(await outline('a.md', source)).toEqual([`paragraph: ${text}`]);
});

test.each([
  ['<p>Click <button>Save</button> to go on. <button>Copy</button></p>', ['Click Save to go on.']],
  ['<div class="section" id="navigation"><p>Boats may pass.</p></div>', ['Boats may pass.']],
  ['<p><br>Ann Lee   0:03<br>We need a date.</p>', ['Ann Lee 0:03', 'We need a date.']],
  ['<p>It leaves at 10:30<br>and is late.</p>', ['It leaves at 10:30 and is late.']],
])('HTML %j reads as %j', async (source, texts) => {
  expect(await outline('a.html', source)).toEqual(texts.map((text) => `paragraph: ${text}`));
});
