import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

/** Controls other than tab and line feed, and the marks that reorder what follows them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** The text without the control characters and escape sequences that a terminal would act on. */
export function printable(text: string): string {
  return text.search(CONTROLS) < 0 ? text : stripVTControlCharacters(text).replace(CONTROLS, '');
}

/** JSON that is safe on a terminal: `JSON.stringify` leaves some controls unescaped. */
export function toJson(value: unknown, indent?: number): string {
  const spell = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(CONTROLS, spell);
}

/** Writes a result and a line end to stdout, waiting while the pipe is full. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${printable(text)}\n`)) await once(process.stdout, 'drain');
}

/** Writes a line to stderr, over any progress bar. */
export function note(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${printable(message)}\n`);
}

const warned = new Set<string>();

/** Writes a warning to stderr, once. */
export function warn(message: string): void {
  if (warned.has(message)) return;
  if (warned.size < 10_000) warned.add(message);
  note(`warning: ${message}`);
}
