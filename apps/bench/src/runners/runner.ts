import type { Batch, Outcome } from '../tasks/task.js';

/** Runs batches of tasks: on threads, or on other machines. */
export interface Runner {
  /** A description of the workers, for the report. It contains no address. */
  readonly description: string;
  /** How many workers a batch can be addressed to. Those behind a queue count as one. */
  readonly workers: number;
  /** How many batches each should be given at once, so that none is idle. */
  readonly capacity: number;
  /**
   * It rejects with a `ThetaError` if no batch can run any more, and with any other error if this
   * batch crashed its worker.
   */
  run(batch: Batch, worker: number): Promise<Outcome[]>;
  close(): Promise<void>;
}
