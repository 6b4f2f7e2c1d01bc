import { OptionError } from '@theta/core';

/** Rejects a `--plot` file that does not end in .svg. */
export function checkPlotFile(plot: string | undefined): void {
  if (plot !== undefined && !/\.svg$/i.test(plot)) {
    throw new OptionError(`--plot draws SVG, and "${plot}" does not end in .svg.`);
  }
}
