import { porterStemmer } from '@theta/text/light';
import { irregularBase } from '../reading/wordnet.js';

/** Words with which a summary speaks of its source or links its points. They claim nothing. */
export const FRAMING: string = `article document text passage story report paper author study summary podcast
  episode conversation dialogue discussion meeting email speaker discuss mention describe explain note
  highlight emphasize state talk tell ask suggest add conclude focus cover address outline detail
  include involve regard concern accord additionally furthermore moreover overall finally meanwhile
  various several certain following due despite well like use make take get go
  concise brief key main point`;

/** Words that deny what follows them without a "not". */
export const DENIALS: string = `fail refuse deny reject lack unable decline prevent avoid stop ban hardly barely
  rarely unlikely instead rather free non absence impossible cancel oppose against yet miss`;

/** Words that narrow or widen a claim, though they are stop words. */
export const QUALIFIERS: string = 'only all every always solely exclusively except but';

/** Sets of opposites that WordNet does not link, or links only in part. */
export const OPPOSITES: readonly (readonly [string, string])[] = [
  [
    'increase rise grow growth up higher gain boost raise climb surge jump soar improve expand more above exceed maximize enhance',
    'decrease fall decline drop down lower reduce reduction cut shrink plunge slump worsen less fewer below minimize diminish',
  ],
  ['profit earnings gain income', 'loss deficit'],
  ['win victory', 'lose loss'],
  [
    'approve accept agree allow permit support confirm admit',
    'reject refuse deny oppose ban forbid disagree block',
  ],
  ['guilty convict', 'innocent acquit'],
  ['before earlier', 'after later'],
  ['succeed success successful', 'fail failure'],
  ['he him his', 'she her'],
];

/** Forms that the table of irregular ones is too short for, or reads as another word's. */
const BASES = new Map(
  `won win,met meet,ran run,led lead,got get,saw see,sat sit,ate eat,fed feed,men man,women woman,people person,lost lose,q quarter`
    .split(',')
    .map((pair) => pair.split(' ') as [string, string]),
);
let stem: ((word: string) => string) | undefined;

/** One key for a word's inflections, irregular ones too, and for its British and American spellings. */
export function englishKey(word: string): string {
  stem ??= porterStemmer();
  const base = BASES.get(word) ?? irregularBase(word) ?? word;
  return stem(
    base
      .replace(/(?<=...)is(?=(e[ds]?|ing|ations?)$)/, 'iz')
      .replace(/(?<=...)our(?=(s|ed|ing)?$)/, 'or'),
  );
}
