import { totalmem } from 'node:os'

/** The bytes by which this process can still grow on its host, or in its container. */
export function freeMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity) - process.memoryUsage.rss()
}
