import type { Catalogue } from '@theta/core';
import { builtInMetrics } from '@theta/evaluate';
import { neuralMetrics } from '@theta/kit/neural';
import { loadPlugins } from '@theta/kit/plugins';
import { formatTable } from '@theta/kit/table';
import { print, toJson } from '@theta/kit/terminal';
import { methods } from '@theta/learn';
import { optimizers } from '@theta/optimizers';
import { thetas } from '@theta/scoring';
import { getLanguage, languageCodes } from '@theta/text/light';

const HEADINGS = {
  thetas: 'Scoring functions (--theta)',
  optimizers: 'Optimizers (--optimizer)',
  metrics: 'Metrics (--metric)',
  methods: 'Training methods (--method)',
  languages: 'Languages (--language)',
  plugins: 'From plugins',
};

export async function list(flags: { format?: string; plugin?: string[] }): Promise<void> {
  const own = await loadPlugins(flags.plugin);
  const lists = {
    thetas: entries(thetas),
    optimizers: entries(optimizers),
    metrics: entries({ ...builtInMetrics, ...neuralMetrics }),
    methods: entries(methods),
    languages: languageCodes().map((code) => ({ name: code, about: describeLanguage(code) })),
    plugins: [
      ...[...own.scorers.keys()].map((name) => ({ name, about: 'A scorer' })),
      ...[...own.optimizers.keys()].map((name) => ({ name, about: 'An optimizer' })),
    ],
  };
  if (flags.format === 'json') return print(toJson(lists, 2));
  const rows = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const named = lists[kind as keyof typeof lists].map(({ name, about }) => [`  ${name}`, about]);
    return named.length > 0 ? [[''], [heading], ...named] : [];
  });
  await print(formatTable(['', ''], rows).trim());
}

function entries(catalogue: Catalogue<unknown>): { name: string; about: string }[] {
  return Object.entries(catalogue).map(([name, { about }]) => ({ name, about }));
}

function describeLanguage(code: string): string {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(code);
  return `${name}; stemmer: ${getLanguage(code).stemmer}`;
}
