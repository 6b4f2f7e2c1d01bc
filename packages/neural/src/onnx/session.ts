import { availableParallelism } from 'node:os';
import type { InferenceSession, Tensor } from 'onnxruntime-node';

/** An input of a graph. */
export interface Feed {
  readonly data: BigInt64Array | Float32Array;
  readonly shape: readonly number[];
}

/** A graph that ONNX Runtime has loaded. */
export interface Session {
  /** The graph's first output. Feeds that it does not take are left out. */
  run(feeds: Readonly<Record<string, Feed>>): Promise<Float32Array>;
  release(): Promise<void>;
}

/** Loads a graph on the CPU. `folder` holds the files that its tensors are stored in. */
export async function startSession(
  model: Uint8Array,
  { threads = availableParallelism(), folder }: { threads?: number; folder?: string },
): Promise<Session> {
  // The runtime reports usage to its maker unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const runtime = await import('onnxruntime-node');
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    // Errors are thrown, so its log would only repeat them.
    logSeverityLevel: 4,
    extra: folder ? { session: { model_external_initializers_file_folder_path: folder } } : {},
  };
  const session = await runtime.InferenceSession.create(model, options);
  const [output] = session.outputNames;
  const tensorOf = ({ data, shape }: Feed): Tensor =>
    new runtime.Tensor(data as Float32Array, shape);
  return {
    async run(feeds) {
      const inputs = session.inputNames.map((name) => [name, feeds[name] && tensorOf(feeds[name])]);
      const results = await session.run(Object.fromEntries(inputs), [output]);
      return results[output].data as Float32Array;
    },
    release: () => session.release(),
  };
}
