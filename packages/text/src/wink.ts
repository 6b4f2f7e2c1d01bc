import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction, type WinkMethods } from 'wink-nlp';
import { limits } from './limits.js';

/** A word of an English sentence with its grammar. */
export interface TaggedWord {
  readonly text: string;
  /** Its dictionary form, in lower case. */
  readonly lemma: string;
  /** A Universal Dependencies tag, such as `NOUN` or `VERB`. */
  readonly tag: string;
}

/**
 * A wink-nlp instance keeps every word that it has seen, so it is replaced after this much text.
 */
const CHARACTERS_PER_INSTANCE = 10_000_000;
/** wink-nlp takes quadratic time on long runs without a space. */
const LONG_RUN = new RegExp(`\\S{${limits.tokenLength}}(?=\\S)`, 'g');

let instance: WinkMethods | undefined;
let charactersRead = 0;
let metaCER: unknown;

function winkFor(text: string): WinkMethods {
  charactersRead += text.length;
  if (instance === undefined || charactersRead > CHARACTERS_PER_INSTANCE) {
    // The model re-encodes this part at every call, until the string is too long to hold.
    metaCER ??= (model.metaCER as () => unknown)();
    instance = winkNLP({ ...model, metaCER: () => metaCER }, ['sbd', 'pos']);
    charactersRead = 0;
  }
  return instance;
}

/** Tags an English sentence with parts of speech and lemmas. */
export function tag(sentence: string): TaggedWord[] {
  const nlp = winkFor(sentence);
  const tokens = nlp.readDoc(sentence.replace(/``|''/g, '"').replace(LONG_RUN, '$& ')).tokens();
  const lemmas = tokens.out(nlp.its.lemma as ItsFunction<string>);
  const tags = tokens.out(nlp.its.pos);
  return tokens.out().map((text, i) => ({
    text,
    lemma: String(lemmas[i] ?? text).toLowerCase(),
    tag: tags[i],
  }));
}
