import { createHash } from 'node:crypto';

/** The first 128 bits of a text's SHA-256, in hex. */
export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}
