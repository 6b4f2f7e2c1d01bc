import { EMPTY, type Work } from './work.js';

/** The keys end in the version of what they hold. */
const WORK = 'theta-work-1';
const HISTORY = 'theta-history-1';
const MOST_UNDOS = 20;

/**
 * The current work and its earlier states. Each tab keeps its own in session storage; local storage
 * has the latest of any tab, for the next visit.
 */
export class Store {
  work: Work;
  private history: Work[];

  constructor(
    first: Work,
    private readonly onFull: () => void,
  ) {
    const saved = read('sessionStorage', WORK) ?? read('localStorage', WORK);
    const history = read('sessionStorage', HISTORY);
    this.work = isWork(saved) ? { ...EMPTY, ...saved } : first;
    this.history = Array.isArray(history) ? history.filter(isWork) : [];
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** Stores a change without an undo step, as for typing, which the browser can undo itself. */
  update(work: Work): void {
    this.work = work;
    // If storage is full, drop the history to make room for the work.
    const isInTab =
      write('sessionStorage', WORK, work) ||
      (write('sessionStorage', HISTORY, []) && write('sessionStorage', WORK, work));
    if (!(write('localStorage', WORK, work) && isInTab)) this.onFull();
  }

  /** A change that `undo` can take back. */
  replace(work: Work): void {
    this.history = [...this.history, this.work].slice(-MOST_UNDOS);
    this.saveHistory();
    this.update(work);
  }

  undo(): void {
    const earlier = this.history.pop();
    this.saveHistory();
    if (earlier) this.update(earlier);
  }

  private saveHistory(): void {
    if (!write('sessionStorage', HISTORY, this.history))
      write('sessionStorage', HISTORY, this.history.slice(-1));
  }
}

type Area = 'localStorage' | 'sessionStorage';

// Storage throws when it is full, and when the browser forbids it.
function read(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function isWork(value: unknown): value is Work {
  const documents = (value as Partial<Work> | null)?.documents;
  return Array.isArray(documents) && documents.every((one) => typeof one?.text === 'string');
}
