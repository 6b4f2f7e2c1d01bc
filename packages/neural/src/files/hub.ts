import { InputError } from '@theta/core';

/** A model's files at one commit. */
export interface Listing {
  /** Its name on the hub, which differs from the one asked for if it has moved. */
  readonly id: string;
  readonly commit: string;
  readonly files: readonly string[];
}

/** Milliseconds to wait for the hub to list a model's files. */
const TIMEOUT = 8000;

/** The address of a path on the hub, or on the mirror in `HF_ENDPOINT`. */
export function hubUrl(path: string): string {
  return `${(process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')}/${path}`;
}

/** Sends `HF_TOKEN`, if it is set. `fetch` drops it on a redirect to another host. */
export function hubHeaders(): Record<string, string> {
  const token = process.env.HF_TOKEN?.trim();
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Asks the hub for a model's files at a branch, tag or commit. */
export async function listModel(name: string, revision: string): Promise<Listing> {
  const place = `model "${name}"`;
  const offline = 'Connect once to download it, or name a folder that holds it.';
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? '')) {
    throw new InputError('It is not cached, and HF_HUB_OFFLINE is set.', { place, cure: offline });
  }
  const url = hubUrl(`api/models/${name}/revision/${encodeURIComponent(revision)}`);
  try {
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await fetch(url, { headers: hubHeaders(), signal });
    if (!response.ok) throw refusal(response.status, place);
    const { id = name, sha, siblings } = await response.json();
    // The commit becomes a folder's name.
    if (!/^[0-9a-f]{40}$/.test(sha)) throw new Error('The answer names no commit.');
    return { id, commit: sha, files: siblings.map((it: { rfilename: string }) => it.rfilename) };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const problem = 'It is not cached, and the hub cannot be reached.';
    throw new InputError(problem, { place, cure: offline, cause });
  }
}

/** The error for an HTTP status of the hub's. */
export function refusal(status: number, place: string): InputError {
  // The hub answers 401 for a private model and for one that does not exist alike.
  if (![401, 403, 404].includes(status)) {
    return new InputError(`The hub answered HTTP ${status}.`, { place, cure: 'Try again later.' });
  }
  return new InputError(`The hub has no such model or revision, or refuses it (HTTP ${status}).`, {
    place,
    cure: 'Check the name. A private or gated model needs a valid token in HF_TOKEN.',
  });
}
