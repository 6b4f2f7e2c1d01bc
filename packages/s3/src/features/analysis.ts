import { LimitError, type PreparedTopic, type Selection, summaryLine } from '@theta/core';
import { choppiness, discount, type Form, formOf, join } from './form.js';
import { type Recall, recalls } from './recalls.js';
import { References } from './references.js';
import { WordTable } from './word-table.js';

/** The default recipe's features, in the order of `Analysis`'s values. */
export const featureNames: readonly string[] = [...Object.keys(recalls), 'choppy-content'];

/** The limit on the candidate's word count times the references'. */
const MOST_PAIRS = 100_000_000;

/** A text's credit for each piece of each `Recall`, and its surface statistics. */
interface Profile {
  readonly credits: readonly Float64Array[];
  readonly form: Form;
}

/** Works out all the features at once, against one topic's references. */
export class Analysis {
  readonly #wordTable = new WordTable();
  readonly #references: References;
  readonly #recalls: readonly Recall[];
  readonly #totals: readonly number[];
  readonly #held: Float64Array;
  readonly #items: Profile[] = [];

  constructor(private readonly topic: PreparedTopic) {
    this.#references = new References(
      topic.references.map(({ text }) => this.#wordTable.read(text)),
    );
    this.#recalls = Object.values(recalls).map((make) => make(this.#references));
    this.#totals = this.#recalls.map(({ weights }) => weights.reduce((a, b) => a + b, 0));
    this.#held = new Float64Array(this.#references.words.length);
  }

  ofText(text: string): number[] {
    return this.#features([this.#profile(text)]);
  }

  discountOf(text: string): number {
    return discount(formOf(this.#wordTable.read(text)), this.#references);
  }

  ofSelection(selection: Selection): number[] {
    const sentences = this.topic.sentences();
    return this.#features(
      selection.map((item) => (this.#items[item] ??= this.#profile(summaryLine(sentences[item])))),
    );
  }

  #profile(text: string): Profile {
    const sentences = this.#wordTable.read(text);
    const form = formOf(sentences);
    if (form.words * this.#references.length > MOST_PAIRS) {
      const limit = MOST_PAIRS.toLocaleString('en');
      throw new LimitError(`The product of the texts' words is past S3's limit of ${limit}.`, {
        cure: 'Score them in parts, or choose another metric.',
      });
    }
    const credits = this.#recalls.map(({ weights }) => new Float64Array(weights.length));
    for (const sentence of sentences) {
      this.#references.heldBy(sentence, this.#held);
      for (const [r, recall] of this.#recalls.entries())
        recall.credit(sentence, this.#held, credits[r]);
    }
    return { credits, form };
  }

  #features(profiles: readonly Profile[]): number[] {
    const form = join(profiles.map((profile) => profile.form));
    const kept = discount(form, this.#references);
    const values = this.#recalls.map(({ weights }, r) => {
      const credits = profiles.map((profile) => profile.credits[r]);
      return (kept * earned(weights, credits)) / (this.#totals[r] || 1);
    });
    return [...values, values[0] * choppiness(form, this.#references)];
  }
}

function earned(weights: readonly number[], credits: readonly Float64Array[]): number {
  let sum = 0;
  for (let piece = 0; piece < weights.length; piece++) {
    let best = 0;
    for (let i = 0; i < credits.length; i++) if (credits[i][piece] > best) best = credits[i][piece];
    sum += weights[piece] * best;
  }
  return sum;
}
