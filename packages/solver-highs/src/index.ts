import type { IntegerProgram, Solver, SolverResult } from '@theta/core';
import type { Highs, ModelData } from 'highs';

let loading: Promise<Highs> | undefined;

/** HiGHS in WebAssembly, loaded at the first solve. It solves on the calling thread. */
export const highs: Solver = {
  name: 'highs',
  async solve(program, { timeLimit = Infinity } = {}): Promise<SolverResult> {
    // HiGHS reports a program with no variables as "empty", whether or not its constraints hold.
    if (program.variables.length === 0) {
      const holds = program.constraints.every(({ upper }) => upper >= 0);
      return holds ? { status: 'optimal', values: [] } : { status: 'infeasible' };
    }
    loading ??= import('highs').then((module) => module.default());
    const engine = await loading;
    const { modelStatus: statuses, solutionStatus } = engine.constants;
    return engine.withModel(translate(program, engine), (model): SolverResult => {
      // With its default gap, HiGHS calls a solution within 0.01% of the bound optimal.
      model.options.set({ output_flag: false, mip_rel_gap: 0 });
      if (timeLimit < Infinity) model.options.set('time_limit', timeLimit / 1000);
      const { modelStatus } = model.run();
      if (modelStatus === statuses.infeasible) return { status: 'infeasible' };
      const solved = model.info.get('primal_solution_status') === solutionStatus.feasible;
      if (!solved) return { status: 'unknown' };
      const values = Array.from(model.getSolution().colValue);
      return { status: modelStatus === statuses.optimal ? 'optimal' : 'feasible', values };
    });
  },
};

function translate({ variables, constraints }: IntegerProgram, engine: Highs): ModelData {
  const { objectiveSense, variableType } = engine.constants;
  const starts = [0];
  for (const row of constraints) starts.push(starts[starts.length - 1] + row.variables.length);
  const shape = { numCols: variables.length, numRows: constraints.length };
  return {
    ...shape,
    sense: objectiveSense.maximize,
    colCost: variables.map(({ weight }) => weight),
    colLower: variables.map(() => 0),
    colUpper: variables.map(({ upper }) => upper),
    rowLower: constraints.map(() => -engine.infinity),
    rowUpper: constraints.map(({ upper }) => upper),
    matrix: {
      ...shape,
      format: 'csr',
      starts,
      indices: constraints.flatMap((row) => row.variables),
      values: constraints.flatMap((row) => row.coefficients),
    },
    // HiGHS is faster with the implied variables left continuous.
    integrality: variables.map(({ kind }) =>
      kind === 'integer' ? variableType.integer : variableType.continuous,
    ),
  };
}
