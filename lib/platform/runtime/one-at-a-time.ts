import { shared } from './shared'

/** Runs work that needs much memory after all other such work, since a small host has room for only one. */
export function oneAtATime<T>(work: () => Promise<T>): Promise<T> {
  const queue = shared('oneAtATime', () => ({ last: Promise.resolve() }))
  const result = queue.last.then(work)
  const forget = (): void => undefined
  queue.last = result.then(forget, forget)
  return result
}
