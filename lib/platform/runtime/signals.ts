import { afterWrite } from '@/lib/platform/db/write'
import { shared } from './shared'

interface Signals {
  wake: () => void
  isStopping: boolean
}

/** Set by the worker in `cli/server/worker.ts`; without one, as in a command, waking does nothing. */
export function workerSignals(): Signals {
  return shared<Signals>('worker.signals', () => ({ wake: () => undefined, isStopping: false }))
}

/** Has this instance's worker run its jobs as soon as the transaction under way has ended. */
export function wakeWorker(): void {
  afterWrite(workerSignals().wake)
}
