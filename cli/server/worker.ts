import { describeFailure, log } from '@/lib/platform/runtime/log'
import { workerSignals } from '@/lib/platform/runtime/signals'

/** A background job, which runs in every instance. With nothing to do it must make only a few reads. */
export interface Job {
  run(now: Date): Promise<unknown>
  everyMs: number
  /** The delay before the first run. Without it, the job first runs at the start. */
  firstAfterMs?: number
  /** Whether it also runs at once after `wakeWorker()`. */
  isWoken?(): boolean
}

/** Wraps a job so that it never overlaps itself. It waits for no other job, since the mail server may hang. */
function runnerOf(job: Job): { run(): void; done(): Promise<void> } {
  let running: Promise<void> | undefined
  let isWanted = false
  async function work(): Promise<void> {
    do {
      // Lets the request that woke the worker answer first.
      await new Promise(setImmediate)
      isWanted = false
      await job
        .run(new Date())
        .catch((error: unknown) => log().error({ failure: describeFailure(error) }, 'background job failed'))
    } while (isWanted && !workerSignals().isStopping)
    running = undefined
  }
  return {
    run() {
      isWanted = true
      if (!workerSignals().isStopping) running ??= work()
    },
    done: async () => running,
  }
}

/** Runs each job on its schedule. The returned function lets those under way finish. */
export function startWorker(jobs: Job[]): () => Promise<void> {
  const runners = jobs.map((job) => ({ job, ...runnerOf(job) }))
  for (const { job, run } of runners) {
    setTimeout(run, job.firstAfterMs).unref()
    setInterval(run, job.everyMs).unref()
  }
  const signals = workerSignals()
  signals.wake = () => runners.forEach(({ job, run }) => job.isWoken?.() && run())
  return async () => {
    signals.isStopping = true
    await Promise.all(runners.map(({ done }) => done()))
  }
}
