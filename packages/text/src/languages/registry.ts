import { OptionError } from '@theta/core';
import { fold } from '../tokens.js';
import { dutch } from './dutch.js';
import { english } from './english.js';
import { french } from './french.js';
import { german } from './german.js';
import { italian } from './italian.js';
import { type Language, type LanguageDefinition, list } from './language.js';
import { portuguese } from './portuguese.js';
import { russian } from './russian.js';
import { spanish } from './spanish.js';
import { chinese, japanese, thai } from './unspaced.js';

const definitions = new Map<string, () => LanguageDefinition>([
  ['en', english],
  ['de', german],
  ['fr', french],
  ['es', spanish],
  ['it', italian],
  ['pt', portuguese],
  ['nl', dutch],
  ['ru', russian],
  ['zh', chinese],
  ['ja', japanese],
  ['th', thai],
]);
/** Titles for unregistered languages: those common to many languages, and Arabic and Hindi ones. */
const COMMON_TITLES = list('doc dr ing mgr mr mrs prof د डॉ प्रो रु ए आर एम एन एस जे पी बी');
const ready = new Map<string, Language>();
// Made once, since a language is looked up for every text that is scored.
let unregistered: Language | undefined;
let englishNames: Intl.DisplayNames | undefined;

/** Adds a language, or replaces the one with its code. It can then be named or detected. */
export function registerLanguage(definition: LanguageDefinition): void {
  const code = primarySubtag(definition.code);
  definitions.set(code, () => ({ ...definition, code }));
  ready.delete(code);
}

/** The codes of the built-in and registered languages. */
export function languageCodes(): string[] {
  return [...definitions.keys()];
}

/** The language for `de`, `pt-BR` or `german`. Unknown codes get Unicode's rules alone. */
export function getLanguage(tag: string): Language {
  const known = ready.get(tag);
  if (known) return known;
  const code = primarySubtag(tag);
  const define = definitions.get(code);
  if (!define) {
    unregistered ??= complete({ code: 'und', titles: COMMON_TITLES });
    return { ...unregistered, code, ordinals: code === 'tr' || code === 'hu' };
  }
  const language = ready.get(code) ?? complete(define());
  ready.set(code, language);
  return language;
}

function primarySubtag(tag: string): string {
  const code = /^([a-z]{2,3})(?:[-_][a-z0-9]{1,8})*$/i.exec(tag)?.[1];
  if (code) return code.toLowerCase();
  // Data sets and other tools often spell a language out.
  englishNames ??= new Intl.DisplayNames('en', { type: 'language' });
  const named = languageCodes().find(
    (one) => englishNames?.of(one)?.toLowerCase() === tag.toLowerCase(),
  );
  if (named) return named;
  throw new OptionError(`"${tag}" is not a language code.`, {
    cure: `Use a two-letter code such as ${languageCodes().join(', ')}.`,
  });
}

function complete(definition: LanguageDefinition): Language {
  const folded = (words: readonly string[] = []): Set<string> => new Set(words.map(fold));
  return {
    code: definition.code,
    stem: definition.stem ?? ((word) => word),
    stemmer: definition.stem ? (definition.stemmer ?? 'custom') : 'none',
    stopwords: folded(definition.stopwords),
    abbreviations: folded(definition.abbreviations),
    titles: folded(definition.titles),
    ordinals: definition.ordinals ?? false,
  };
}
