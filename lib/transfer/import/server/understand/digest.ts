import { createHash } from 'node:crypto'

/** A short stand-in for a key of which every row has one. The keys themselves would take several times the memory. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(parts.join('\n')).digest().toString('latin1', 0, 16)
}
