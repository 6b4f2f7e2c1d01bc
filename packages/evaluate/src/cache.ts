// The entry point `@theta/evaluate/cache`, which needs Node.
import { createHash } from 'node:crypto';
import { appendFileSync, createReadStream, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fingerprint, InputError, type Measurement, type ScoreCache } from '@theta/core';
import { type ScoreStore, scoreCache } from './cache/score-cache.js';

/** The format's version. Files of another version have other names, and are left alone. */
const FORMAT = 1;

/**
 * A cache in a folder, with a JSON Lines file for each signature. Each score is appended as soon as
 * it is known, so a killed run loses none, and several processes may share the folder. A damaged
 * line is skipped, and its score is computed again.
 */
export function folderCache(folder: string): ScoreCache {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return scoreCache((signature) => {
    const name = signature
      .split('|')[0]
      .replace(/[^\w-]+/g, '_')
      .slice(0, 60);
    const hash = createHash('sha256').update(signature).digest('hex').slice(0, 16);
    return openFile(join(folder, `${name}.${hash}.v${FORMAT}.jsonl`));
  });
}

async function openFile(file: string): Promise<ScoreStore> {
  const append = (text: string): void => writing(file, () => appendFileSync(file, text));
  // Finds out before any work whether the file can be written.
  append('');
  const entries = new Map<string, Measurement>();
  let endsWell = true;
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const entry = parseEntry(line);
    if (entry) entries.set(...entry);
    endsWell = entry !== undefined || line === '';
  }
  // A killed run may have left half a line.
  if (!endsWell) append('\n');
  return {
    get: (key) => entries.get(key),
    set(key, measurement) {
      entries.set(key, measurement);
      append(`${JSON.stringify({ key, measurement, check: checksum(key, measurement) })}\n`);
    },
  };
}

function parseEntry(line: string): [string, Measurement] | undefined {
  try {
    const { key, measurement, check } = JSON.parse(line);
    return check === checksum(key, measurement) ? [key, measurement] : undefined;
  } catch {
    return undefined;
  }
}

function checksum(key: string, measurement: Measurement): string {
  return fingerprint(JSON.stringify([key, measurement]));
}

function writing(place: string, write: () => unknown): void {
  try {
    write();
  } catch (cause) {
    throw new InputError(
      `The cache cannot be written (${(cause as NodeJS.ErrnoException).code}).`,
      {
        place,
        cure: 'Name a folder that you may write to, on a disk with room.',
        cause,
      },
    );
  }
}
