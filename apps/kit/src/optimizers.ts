import { checkChoice, type Optimizer, pick, type Solver } from '@theta/core';
import { optimizers } from '@theta/optimizers';
import { loadPlugins } from './plugins.js';

/** The optimizer of that name. A plugin's takes precedence over a built-in one. */
export async function resolveOptimizer(
  name: string,
  plugin?: readonly string[],
): Promise<Optimizer> {
  const own = (await loadPlugins(plugin)).optimizers;
  checkChoice('optimizer', name, [...Object.keys(optimizers), ...own.keys()]);
  return own.get(name) ?? pick(optimizers, 'optimizer', name);
}

/** The solver of that name. The default is HiGHS, whose licence is MIT. */
export async function resolveSolver(name = 'highs'): Promise<Solver> {
  return checkChoice('solver', name, ['highs', 'glpk']) === 'glpk'
    ? (await import('@theta/solver-glpk')).glpk
    : (await import('@theta/solver-highs')).highs;
}
