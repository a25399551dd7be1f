import type { Server } from 'node:http'
import { setTimeout as delay } from 'node:timers/promises'
import { disconnect } from '@/lib/platform/db/engine'

const GRACE_MS = 15_000

/** Calls `stop` when npm or npx ends. They signal only the shell in between, which does not pass the signal on. */
function whenNpmEnds(stop: () => void): void {
  if (!process.env.npm_lifecycle_event) return
  const parent = process.ppid
  setInterval(() => process.ppid !== parent && stop(), 100).unref()
}

/** Finishes the requests and the worker's jobs in flight, then closes the database. */
export function stopOnSignal(server: Server, stopWorker: () => Promise<void>): void {
  let isStopping = false
  function stop(): void {
    if (isStopping) return
    isStopping = true
    const jobsDone = Promise.race([stopWorker(), delay(GRACE_MS)])
    server.close(() => void jobsDone.then(disconnect).finally(() => process.exit(0)))
    setInterval(() => server.closeIdleConnections(), 50)
    setTimeout(() => server.closeAllConnections(), GRACE_MS)
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)
  whenNpmEnds(stop)
}
