import { Tokenizer as Pipeline } from '@huggingface/tokenizers';

/** What a model reads: one text or a pair, with the special tokens around them. */
export interface Sequence {
  readonly ids: readonly number[];
  /** Which text of a pair each token belongs to, for the models that are told so. */
  readonly types: readonly number[];
}

/** Stand for the two texts in a template. */
const TEXTS = ['\0first', '\0second'];

/** A model's tokenizer. Tokenizing is apart from adding special tokens, so texts can be windowed. */
export class Tokenizer {
  readonly #pipeline: Pipeline;

  /** `longest` is the most tokens that the model reads at once. */
  constructor(
    definition: object,
    config: object,
    readonly longest: number,
  ) {
    this.#pipeline = new Pipeline(definition, config);
  }

  /** A text's tokens, with no special ones. */
  encode(text: string): number[] {
    return this.#pipeline.encode(text, { add_special_tokens: false }).ids;
  }

  /** A token as the vocabulary writes it. */
  spell(id: number): string {
    return this.#pipeline.id_to_token(id) ?? '';
  }

  /** Adds the special tokens to one text or a pair. */
  sequence(...texts: (readonly number[])[]): Sequence {
    const [first, second = null] = texts.map((_, i) => [TEXTS[i]]);
    const template = this.#pipeline.post_processor?.post_process(first, second, true);
    const { tokens = TEXTS.slice(0, texts.length), token_type_ids } = template ?? {};
    const parts = tokens.map(
      (token) => texts[TEXTS.indexOf(token)] ?? [this.#pipeline.token_to_id(token) ?? 0],
    );
    const types = parts.flatMap((part, i) => part.map(() => token_type_ids?.[i] ?? 0));
    return { ids: parts.flat(), types };
  }

  /** How many tokens of text fit in a sequence of one text, or of two. */
  room(texts: 1 | 2): number {
    return this.longest - this.sequence(...Array(texts).fill([])).ids.length;
  }
}

/** Cuts tokens into the fewest windows of at most `size`, all about as long. There is at least one. */
export function windows(ids: readonly number[], size: number): number[][] {
  const count = Math.max(1, Math.ceil(ids.length / size));
  const start = (i: number): number => Math.ceil((i * ids.length) / count);
  return Array.from({ length: count }, (_, i) => ids.slice(start(i), start(i + 1)));
}
