import { hash } from 'node:crypto'

/** A short stand-in for a key. Digests are stored, so a change to how they are made forgets earlier imports. */
export function digest(...parts: unknown[]): string {
  return hash('sha256', parts.join('\n'), 'buffer').toString('base64url', 0, 12)
}
