import type { ScoreCache } from '@theta/core';
import type { CacheFlags } from './options.js';

/** The cache in the folder of `--cache`, if it is given. */
export async function openCache({ cache }: CacheFlags): Promise<ScoreCache | undefined> {
  return cache === undefined
    ? undefined
    : (await import('@theta/evaluate/cache')).folderCache(cache);
}
