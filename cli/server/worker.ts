import { offerFreedTimes } from '@/lib/bookings/waiting-list/server/offer-freed-times'
import { alertOfFlood } from '@/lib/messaging/notices/server/alert-of-flood'
import { queueReminders } from '@/lib/messaging/notices/server/queue-reminders'
import { sendDueMail } from '@/lib/messaging/outbox/server/send-due-mail'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { workerSignals } from '@/lib/platform/runtime/signals'

/** Runs in every instance. With nothing to do it must only read, and little. */
type Job = (now: Date) => Promise<void>

const JOBS: Job[] = [sendDueMail, atMostEvery(30_000, queueReminders), offerFreedTimes, alertOfFlood]
const INTERVAL_MS = 3000

function atMostEvery(intervalMs: number, job: Job): Job {
  let lastRun = 0
  return async (now) => {
    if (Math.abs(now.getTime() - lastRun) < intervalMs) return
    lastRun = now.getTime()
    await job(now)
  }
}

/** A job never overlaps itself, and never waits for another: the mail server may hang. */
function runnerOf(job: Job): { run(): void; done(): Promise<void> } {
  let running: Promise<void> | undefined
  let isWanted = false
  async function work(): Promise<void> {
    do {
      // Lets the request that woke the worker answer first.
      await new Promise(setImmediate)
      isWanted = false
      await job(new Date()).catch((error: unknown) =>
        log().error({ failure: describeFailure(error) }, 'background job failed'),
      )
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

/** Runs the jobs every few seconds and after `wakeWorker()`. The returned function lets them finish. */
export function startWorker(): () => Promise<void> {
  const signals = workerSignals()
  const runners = JOBS.map(runnerOf)
  signals.wake = () => runners.forEach((runner) => runner.run())
  signals.wake()
  setInterval(signals.wake, INTERVAL_MS).unref()
  return async () => {
    signals.isStopping = true
    await Promise.all(runners.map((runner) => runner.done()))
  }
}
