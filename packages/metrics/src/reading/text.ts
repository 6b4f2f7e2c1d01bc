/** Term ids divided into stretches (lines or sentences). The i-th stretch ends before `ends[i]`. */
export interface Stretches {
  readonly tokens: readonly number[];
  readonly ends: readonly number[];
}

/** A text as metrics see it. No n-gram crosses the end of one of its stretches. */
export interface Text extends Stretches {
  /** Its sentences, found when first asked for. */
  readonly sentences: () => Stretches;
  /** As written, after the limit. */
  readonly text: string;
  /** A compatibility mode dropped some of its letters. */
  readonly lostLetters: boolean;
}

export const EMPTY_CANDIDATE = 'The candidate has no words to compare, so it gets the worst score.';

/** The warnings about empty texts and dropped letters. */
export function warningsAbout(candidate: Text, references: readonly Text[]): string[] {
  const warnings: string[] = [];
  if (candidate.tokens.length === 0) {
    warnings.push(EMPTY_CANDIDATE);
  }
  if (references.some(({ tokens }) => tokens.length === 0)) {
    warnings.push('A reference has no words to compare.');
  }
  if (candidate.lostLetters || references.some(({ lostLetters }) => lostLetters)) {
    const all = [candidate, ...references].some((text) => text.lostLetters && !text.tokens.length);
    warnings.push(
      `The compatibility mode reads only a-z and 0-9, and dropped ${all ? 'every token of a text' : 'other letters'}. The default mode reads every script.`,
    );
  }
  return warnings;
}
