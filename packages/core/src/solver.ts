/** A variable between 0 and `upper`. */
export interface Variable {
  /** Its coefficient in the objective. */
  readonly weight: number;
  readonly upper: number;
  /** An `implied` variable is an integer at any optimum, so a solver may treat it as continuous. */
  readonly kind: 'integer' | 'implied' | 'continuous';
}

/** Σ coefficient × variable ≤ upper, with no variable twice. */
export interface Constraint {
  readonly variables: readonly number[];
  readonly coefficients: readonly number[];
  readonly upper: number;
}

/** An integer linear program, to be maximized. */
export interface IntegerProgram {
  readonly variables: readonly Variable[];
  readonly constraints: readonly Constraint[];
}

/** What a solver found. */
export interface SolverResult {
  /** `feasible` and `unknown` are time-outs, with and without a solution. */
  readonly status: 'optimal' | 'feasible' | 'infeasible' | 'unknown';
  /** One value for each variable, when there is a solution. */
  readonly values?: readonly number[];
}

/** Solves integer linear programs. `timeLimit` is in milliseconds. */
export interface Solver {
  readonly name: string;
  solve(program: IntegerProgram, options?: { readonly timeLimit?: number }): Promise<SolverResult>;
}
