import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Every name that a program can rely on in a built checkout, under the place where it is used: the
 * exports of each entry point, the members of each type, each command's flags and their choices, and
 * the catalogues.
 */
export function surfaceOf(checkout: string): Record<string, string[]> {
  const surface: Record<string, string[]> = {};
  const add = (place: string, names: Iterable<string>): void => {
    surface[place] = [...new Set([...(surface[place] ?? []), ...names])];
  };
  const all = (text: string, pattern: RegExp): string[] =>
    Array.from(text.matchAll(pattern), (match) => match[1]);

  for (const file of readdirSync(join(checkout, 'api'))) {
    const report = readFileSync(join(checkout, 'api', file), 'utf8');
    add(file, all(report, /^export (?:\{|(?:abstract )?\w+) (\w+)/gm));
    for (const [, name, body] of report.matchAll(
      /^export (?:interface|class) (\w+).*\{\n([\s\S]*?)^\}/gm,
    )) {
      add(name, all(body, /^ {4}(?:readonly |get |static )*(\w+)/gm));
    }
  }

  for (const bin of ['apps/cli/bin/theta.js', 'apps/bench/bin/theta-bench.js']) {
    const run = (...args: string[]): string =>
      execFileSync(process.execPath, [join(checkout, bin), ...args], { encoding: 'utf8' });
    const program = /([\w-]+)\.js$/.exec(bin)?.[1];
    for (const command of all(
      run('--help').split('Commands:')[1],
      /^ {2}([a-z-]+) \[options\]/gm,
    )) {
      const help = run(command, '--help');
      add(`${program} ${command}`, all(help, /^ {2}(?:-\w, )?(--[\w-]+)/gm));
      add(`${program} ${command}`, all(all(help, /\(choices:([^)]*)\)/g).join(), /"([^"]+)"/g));
    }
    if (program === 'theta') add('theta list', all(run('list'), /^ {2}(\S+)/gm));
  }
  return surface;
}
