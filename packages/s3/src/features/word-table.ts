import { getLanguage, splitSummary, tokenize, Vocabulary } from '@theta/text/light';
import { vectors } from '@theta/vectors-en';

/** A word of a reference or a candidate. */
export interface Word {
  readonly text: string;
  /** Its stem's id. The references' stems are numbered first. */
  readonly stem: number;
  readonly stop: boolean;
  readonly vector: ArrayLike<number> | undefined;
  /** The vector's length, which grows with how specific the word is. */
  readonly norm: number;
}

export type Sentence = readonly Word[];

/** A longer sentence is split, so that omitting full stops cannot raise the score. */
const LONGEST_SENTENCE = 60;

/** Reads English texts. Only words from the same table can be compared. */
export class WordTable {
  readonly #english = getLanguage('en');
  readonly #stems = new Vocabulary();
  readonly #words = new Map<string, Word>();

  /** Each line is split separately, so that an extract gives the same sentences as its parts. */
  read(text: string): Sentence[] {
    const sentences: Sentence[] = [];
    for (const line of text.split(/[\n\r]+/)) {
      for (const sentence of splitSummary(line, 'en')) {
        const words = tokenize(sentence).map((token) => this.#words.get(token) ?? this.#add(token));
        for (let start = 0; start < words.length; start += LONGEST_SENTENCE) {
          sentences.push(words.slice(start, start + LONGEST_SENTENCE));
        }
      }
    }
    return sentences;
  }

  #add(text: string): Word {
    const stop = this.#english.stopwords.has(text);
    // A stop word is kept apart from a content word with its stem, such as "us" from "use".
    const stem = this.#stems.add(stop ? ` ${text}` : this.#english.stem(text));
    const vector = stop ? undefined : vectors(text);
    const word = { text, stem, stop, vector, norm: vector ? Math.sqrt(dot(vector, vector)) : 0 };
    this.#words.set(text, word);
    return word;
  }
}

/** The cosine of two words' vectors; 0 if either has none. */
export function cosine(a: Word, b: Word): number {
  return a.vector && b.vector ? dot(a.vector, b.vector) / (a.norm * b.norm) : 0;
}

/** Most of S3's time is spent here, so it takes the 100 dimensions four at a time. */
function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i += 4) {
    sum += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  }
  return sum;
}
