import { InputError } from '@theta/core';
import { decodeHTMLStrict } from 'entities/decode';
import type { Content, Context } from './content.js';
import { documentLimits, tooMany } from './limits.js';
import { oneLine } from './strings.js';

type Field = 'part' | 'title' | 'text' | 'skipped';

/** The elements that matter, in the names of the several news agencies. */
const FIELDS = new Map<string, Field>([
  ['DOCNO', 'part'],
  ['HEADLINE', 'title'],
  ['HEAD', 'title'],
  ['HL', 'title'],
  ['TI', 'title'],
  ['TITLE', 'title'],
  ['LP', 'text'],
  ['LEADPARA', 'text'],
  ['TEXT', 'text'],
  ['ANNOTATION', 'skipped'],
  ['TABLE', 'skipped'],
]);

/** The stories of a DUC, TAC or TREC file: the headline and text of each `DOC`, and no more. */
export function readSgml(sgml: string, { place }: Context): Content[] {
  return splitStories(sgml, place).map(({ part, title, text }) => ({
    part: oneLine(part),
    title: plain(title),
    passages: paragraphs(text).map((paragraph) => ({ kind: 'paragraph', text: plain(paragraph) })),
  }));
}

/** Entities that HTML lacks are typesetters' codes, such as &QL; and &Cx1f;. */
function plain(text: string): string {
  return oneLine(
    text.replace(/&#?\w{1,32};/g, (entity) => {
      const decoded = decodeHTMLStrict(entity);
      return decoded !== entity ? decoded : entity === '&MD;' ? '—' : ' ';
    }),
  );
}

function splitStories(sgml: string, place: string): Record<Field, string>[] {
  const stories: Record<Field, string>[] = [];
  let story: Record<Field, string> | undefined;
  let open: Field[] = [];
  let [from, tags] = [0, 0];
  for (const match of sgml.matchAll(/<(\/?)([A-Za-z]\w{0,30})(\s[^<>]*)?>|<!--[^<>]*>/g)) {
    if (++tags > documentLimits.elements) throw tooMany('elements', documentLimits.elements, place);
    const [tag, closing, given = '', attributes = ''] = match;
    const name = given.toUpperCase();
    const field = FIELDS.get(name);
    const current = open.at(-1) ?? 'skipped';
    if (story) story[current] += sgml.slice(from, match.index);
    from = match.index + tag.length;
    if (name === 'DOC') {
      const part = /\bid="([^"]*)"/i.exec(attributes)?.[1] ?? '';
      story = closing ? undefined : { part, title: '', text: '', skipped: '' };
      if (story) stories.push(story);
      open = [];
    } else if (story && (field || name === 'P')) {
      story[current] += '\n\n';
      if (field && closing) open.pop();
      else if (field) open.push(field);
    }
  }
  if (open.includes('text')) {
    throw new InputError('Its <TEXT> is never closed.', { place, cure: 'Check that it is whole.' });
  }
  return stories;
}

/** Without `P` elements, newswire text begins a paragraph by indenting it. */
function paragraphs(text: string): string[] {
  return text.split(/\n[ \t]*\n/).flatMap((block) => {
    const isAllIndented = !/\n\S/.test(block);
    return isAllIndented ? [block] : block.split(/\n(?=\t| {2})/);
  });
}
