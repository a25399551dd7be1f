import { afterWrite } from '@/lib/platform/db/write'
import { shared } from './shared'

interface Signals {
  wake: () => void
  isStopping: boolean
}

/** How code reaches this process's worker, which sets these. A command has no worker, so waking does nothing. */
export function workerSignals(): Signals {
  return shared<Signals>('worker.signals', () => ({ wake: () => undefined, isStopping: false }))
}

/** Has this instance's worker run its jobs as soon as the transaction under way has ended. */
export function wakeWorker(): void {
  afterWrite(workerSignals().wake)
}
