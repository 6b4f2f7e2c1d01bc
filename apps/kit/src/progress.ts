import { printable } from './terminal.js';

/** A line on stderr that shows the progress of some work. */
export interface ProgressBar {
  /** Without a total it shows a count; `detail` follows either. */
  update(done: number, total?: number, detail?: string): void;
  /** Erases the line. Call it before printing to the same terminal. */
  clear(): void;
}

const WIDTH = 24;
/** Milliseconds before the bar first shows, and between two drawings. */
const [DELAY, INTERVAL] = [500, 100];

/**
 * A progress bar with the time left. It shows only for long work, and only on a terminal, unless
 * `logEvery` gives the milliseconds between plain lines for a log.
 */
export function progressBar(label: string, { logEvery = Infinity } = {}): ProgressBar {
  const { stderr } = process;
  const began = performance.now();
  let due = began + (stderr.isTTY ? DELAY : logEvery);
  let shown = false;
  return {
    update(done, total, detail = '') {
      if (performance.now() < due) return;
      due = performance.now() + (stderr.isTTY ? INTERVAL : logEvery);
      const state = total ? bar(done, total, performance.now() - began) : done.toLocaleString('en');
      const line = printable(`${label} ${state} ${detail}`).replaceAll('\n', ' ');
      shown = stderr.isTTY;
      stderr.write(shown ? `\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}` : `${line}\n`);
    },
    clear() {
      if (shown) stderr.write('\r\x1b[K');
      shown = false;
    },
  };
}

function bar(done: number, total: number, elapsed: number): string {
  const share = Math.min(1, done / total);
  const cells = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
  const left = share > 0 ? `, ${formatDuration((elapsed * (1 - share)) / share)} left` : '';
  return `${cells} ${Math.floor(100 * share)}%${left}`;
}

/** Milliseconds as "12 s" or "3 min 5 s". */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
