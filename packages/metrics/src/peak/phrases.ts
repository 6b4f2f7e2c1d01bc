import { type TaggedWord, tag } from '@theta/text';

/** A verb group, a noun or prepositional phrase, or a word that joins such phrases. */
export interface Phrase {
  readonly kind: 'verb' | 'noun' | 'preposition' | 'relative' | 'link';
  text: string;
  contentWords: number;
}

const RELATIVES = new Set(['who', 'whom', 'whose', 'which', 'that']);
const LINK = /^([,;:()–—]|--+)$/;
/** A phrase's length is capped, since a subject is repeated in each of its propositions. */
const LONGEST_PHRASE = 200;
const CONTENT = new Set(['NOUN', 'PROPN', 'ADJ', 'NUM']);

/** Chunks an English sentence by its parts of speech. */
export function phrasesOf(sentence: string): Phrase[] {
  const words = tag(sentence);
  const phrases: Phrase[] = [];
  words.forEach((word, i) => {
    const last = phrases.at(-1);
    const kind = kindOf(word, last, words[i + 1]);
    if (kind === undefined) return;
    const contentWords = Number(CONTENT.has(word.tag));
    if (last && continues(last, kind, word)) {
      last.text += /^(['’]|n['’]t$)/.test(word.text) ? word.text : ` ${word.text}`;
      last.contentWords += contentWords;
    } else {
      phrases.push({ kind, text: word.text, contentWords });
    }
  });
  return phrases;
}

function kindOf(word: TaggedWord, last?: Phrase, next?: TaggedWord): Phrase['kind'] | undefined {
  if (RELATIVES.has(word.lemma) && word.tag !== 'DET') return 'relative';
  if (LINK.test(word.text)) return 'link';
  switch (word.tag) {
    case 'PUNCT':
    case 'SPACE':
      return undefined;
    case 'CCONJ':
    case 'SCONJ':
      return 'link';
    case 'VERB':
    case 'AUX':
      return 'verb';
    case 'ADV':
    case 'PART':
      return last?.kind === 'verb' || next?.tag === 'VERB' ? 'verb' : 'noun';
    case 'ADP':
      return 'preposition';
    default:
      return 'noun';
  }
}

function continues(last: Phrase, kind: Phrase['kind'], word: TaggedWord): boolean {
  if (last.text.length > LONGEST_PHRASE) return false;
  if (kind === 'verb') return last.kind === 'verb';
  if (kind !== 'noun' || (last.kind !== 'noun' && last.kind !== 'preposition')) return false;
  // After a noun, an article or a pronoun opens another phrase.
  return last.contentWords === 0 || (word.tag !== 'DET' && word.tag !== 'PRON');
}
