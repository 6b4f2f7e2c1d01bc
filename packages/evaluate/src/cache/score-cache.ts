import type { Measurement, PreparedTopic, ScoreCache, ScoreRequest, Scorer } from '@theta/core';

/** The storage for one scorer's cached measurements. A `Map` satisfies it. */
export interface ScoreStore {
  get(key: string): Measurement | undefined | Promise<Measurement | undefined>;
  set(key: string, measurement: Measurement): unknown;
}

/**
 * A cache with a store for each signature, by default in memory. An entry's key is a hash of the
 * text and of its topic's content, so ids and system names may change.
 */
export function scoreCache(
  open: (signature: string) => ScoreStore | Promise<ScoreStore> = () => new Map(),
): ScoreCache {
  const stores = new Map<string, ScoreStore | Promise<ScoreStore>>();
  const storeOf = ({ name, signature = name }: Scorer): ScoreStore | Promise<ScoreStore> => {
    const store = stores.get(signature) ?? open(signature);
    stores.set(signature, store);
    return store;
  };
  return {
    get: async (scorer, request) => (await storeOf(scorer)).get(await keyOf(request)),
    async set(scorer, request, measurement) {
      await (await storeOf(scorer)).set(await keyOf(request), measurement);
    },
  };
}

const hashes = new WeakMap<ScoreRequest | PreparedTopic, Promise<string>>();

function hashOnce(of: ScoreRequest | PreparedTopic, content: () => unknown): Promise<string> {
  const hash = hashes.get(of) ?? Promise.resolve(content()).then(sha256);
  hashes.set(of, hash);
  return hash;
}

/** The cache key of a request: a hash of its topic's content, its text and its units. */
export function keyOf(request: ScoreRequest): Promise<string> {
  const { topic, text, summary } = request;
  // The whole topic counts, since a user's scorer may read more than its `needs` say.
  const content = (): unknown => ({ ...topic, id: undefined, summaries: undefined });
  return hashOnce(request, async () => [await hashOnce(topic, content), text, summary?.units]);
}

/** Sorts an object's fields and drops its empty lists, so that equal content gives equal JSON. */
function canonical(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const fields = Object.entries(value).filter(
    ([, field]) => !Array.isArray(field) || field.length > 0,
  );
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The first 128 bits of the SHA-256 of a value's JSON, in hex. */
async function sha256(value: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(value, canonical));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 16);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
