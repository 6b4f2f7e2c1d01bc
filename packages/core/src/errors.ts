/** Where an error occurred and how to fix it. */
export interface ErrorDetails {
  /** A file and line, a topic, or an option. */
  readonly place?: string;
  /** A sentence that says what would work. */
  readonly cure?: string;
  readonly cause?: unknown;
}

const BRAND = Symbol.for('ThetaError');

/** An error that the user can fix. Its message reads "place: problem cure". */
export class ThetaError extends Error {
  override readonly name: string = 'ThetaError';
  /** A sentence that says what is wrong. */
  readonly problem: string;
  readonly place?: string;
  readonly cure?: string;

  constructor(problem: string, { place, cure, cause }: ErrorDetails = {}) {
    const message = `${place ? `${place}: ` : ''}${problem}${cure ? ` ${cure}` : ''}`;
    super(message, cause === undefined ? undefined : { cause });
    this.problem = problem;
    this.place = place;
    this.cure = cure;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Also true for an error from another installed copy of this package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that is asked about
    const { prototype, name } = this;
    if (Object.prototype.isPrototypeOf.call(prototype, Object(value))) return true;
    const isOurs = value instanceof Error && BRAND in value;
    return isOurs && (prototype === ThetaError.prototype || value.name === name);
  }
}

/** A text, a data set, a model or an objective that cannot be used. */
export class InputError extends ThetaError {
  override readonly name: string = 'InputError';
}

/** An option that is unknown, out of range, or in conflict with another. */
export class OptionError extends ThetaError {
  override readonly name: string = 'OptionError';
}

/** Input past one of the stated limits. */
export class LimitError extends InputError {
  override readonly name: string = 'LimitError';
}
