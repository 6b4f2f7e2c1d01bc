import { InputError, OptionError, ThetaError } from '../errors.js';
import type { ScoreRequest, Scorer } from '../scorer.js';

/** When to stop waiting for an asynchronous scorer. */
export interface WaitOptions {
  readonly signal?: AbortSignal;
  /** The seconds that one batch, or one `prefetch`, may take. Default: the scorer's own. */
  readonly timeout?: number;
}

const LONGEST_DELAY = 2 ** 31 - 1;

/** Waits for a scorer's work. If it rejects or hangs, the error names the scorer and the topic. */
export async function waitFor<Value>(
  scorer: Scorer,
  requests: readonly ScoreRequest[],
  work: (signal: AbortSignal) => Promise<Value>,
  { signal, timeout = scorer.timeout ?? 600 }: WaitOptions,
): Promise<Value> {
  signal?.throwIfAborted();
  const place = placeOf(requests);
  const controller = new AbortController();
  const aborted = new Promise<never>((_, reject) =>
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason)),
  );
  const giveUp = (problem: string, cure: string) => (): void =>
    controller.abort(new InputError(`${scorer.name} ${problem}`, { place, cure }));
  const onAbort = (): void => controller.abort(signal?.reason);
  const onIdle = giveUp('never answered.', 'Its promise must resolve or reject.');
  const timer = setTimeout(
    giveUp(`gave no answer in ${timeout} s.`, 'Raise the timeout if it needs longer.'),
    Math.min(1000 * timeout, LONGEST_DELAY),
  );
  // Unreferenced, so that Node goes idle if the promise can never settle, and `onIdle` reports it.
  timer.unref?.();
  const stopWatching = whenIdle(onIdle);
  signal?.addEventListener('abort', onAbort);
  try {
    return await Promise.race([aborted, work(controller.signal)]);
  } catch (error) {
    if (controller.signal.aborted) throw controller.signal.reason;
    throw withContext(error, scorer, place);
  } finally {
    clearTimeout(timer);
    stopWatching();
    signal?.removeEventListener('abort', onAbort);
  }
}

/**
 * Adds the scorer's name and the topic to an error, unless it is an `OptionError` or has a place.
 */
function withContext(cause: unknown, { name }: Scorer, place: string): ThetaError {
  if (!(cause instanceof ThetaError)) {
    return new InputError(`${name} failed: ${describe(cause)}`, { place, cause });
  }
  if (cause.place || cause instanceof OptionError) return cause;
  const problem = cause.problem.startsWith(name)
    ? cause.problem
    : `${name} failed: ${cause.problem}`;
  return new (cause.constructor as typeof ThetaError)(problem, { place, cure: cause.cure, cause });
}

const idleListeners = new Set<() => void>();

function notifyIdle(): void {
  for (const listener of idleListeners) listener();
}

/** All waits share one listener on the process, since Node warns when it has more than ten. */
function whenIdle(listener: () => void): () => void {
  if (idleListeners.size === 0) globalThis.process?.on?.('beforeExit', notifyIdle);
  idleListeners.add(listener);
  return () => {
    idleListeners.delete(listener);
    if (idleListeners.size === 0) globalThis.process?.off?.('beforeExit', notifyIdle);
  };
}

/** An error's message with its cause's: `fetch` says only "fetch failed". */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message} (${error.cause.message})` : error.message;
}

/** Names the topic of some requests, or their first and last, and the system of a single one. */
export function placeOf(requests: readonly ScoreRequest[]): string {
  const [{ topic, summary }] = requests;
  const last = requests[requests.length - 1].topic;
  if (last.id !== topic.id) return `topics "${topic.id}" to "${last.id}"`;
  const system = requests.length === 1 && summary ? `, system "${summary.system}"` : '';
  return `topic "${topic.id}"${system}`;
}
