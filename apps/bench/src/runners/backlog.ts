import type { HashedTopic } from '../tasks/task.js';

/** The fields that decide when a task runs, and on which worker. */
export interface Scheduling {
  readonly topic?: HashedTopic;
  /** A rough guess in milliseconds, for the size of batches and the time left. */
  readonly cost: number;
  /** Lower goes first. */
  readonly priority: number;
}

/** Waiting tasks by the hash of their topic. */
type TasksByTopic<Item> = Map<string, Item[]>;

const BATCH_COST = 400;

/**
 * The waiting tasks. A topic stays with the worker that began it, and its later tasks go ahead of
 * new topics, so its text is prepared once. An idle worker takes tasks from the others.
 */
export class Backlog<Item extends Scheduling> {
  /** For each priority, the topics that no worker has begun. */
  readonly #fresh: TasksByTopic<Item>[] = [];
  /** For each worker, the topics that it has begun. */
  readonly #begun: TasksByTopic<Item>[] = [];
  readonly #owners = new Map<string, number>();

  add(item: Item): void {
    const name = item.topic?.hash ?? '';
    const owner = this.#owners.get(name);
    const topics =
      owner === undefined ? topicsAt(this.#fresh, item.priority) : topicsAt(this.#begun, owner);
    const tasks = topics.get(name) ?? [];
    topics.set(name, tasks);
    tasks.push(item);
  }

  /** A worker's next batch, which is of one topic. It is empty if no task waits. */
  take(worker: number): Item[] {
    const own = topicsAt(this.#begun, worker);
    const topics = [own, ...this.#fresh, ...this.#begun].find((some) => some?.size > 0);
    if (!topics) return [];
    const [[name, tasks]] = topics;
    let size = 0;
    for (let cost = 0; size < tasks.length && cost < BATCH_COST; size++) cost += tasks[size].cost;
    const batch = tasks.splice(0, size);
    if (!this.#owners.has(name)) {
      this.#owners.set(name, worker);
      topics.delete(name);
      if (tasks.length > 0) own.set(name, tasks);
    } else if (tasks.length === 0) topics.delete(name);
    return batch;
  }
}

function topicsAt<Item>(all: TasksByTopic<Item>[], index: number): TasksByTopic<Item> {
  all[index] ??= new Map();
  return all[index];
}
