import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@theta/core';
import { print } from '@theta/kit/terminal';
import { writeReport } from '../report/write.js';
import type { Results } from '../results.js';
import { readFormatted } from '../runners/folder.js';

export async function report(folder: string): Promise<void> {
  const path = join(folder, 'results.json');
  if (!existsSync(path)) {
    const began = existsSync(join(folder, 'run.json'));
    throw new InputError(began ? 'Its run has not finished.' : 'It holds no run.', {
      place: folder,
      cure: began
        ? 'The same "theta-bench run" command resumes it.'
        : 'Name the --out folder of a run.',
    });
  }
  await print(await writeReport(folder, await readFormatted<Results>(path, 'sections')));
}
