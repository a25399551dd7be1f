import { randomBytes } from 'node:crypto'
import { findFreeDays } from '@/lib/bookings/requests/server/find-free-days'
import { condition, noteFailure } from '@/lib/platform/db/condition'
import { engine } from '@/lib/platform/db/engine'
import { type Fault, faultOf } from '@/lib/platform/db/failures'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { shared } from '@/lib/platform/runtime/shared'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { currentRevision, loadSalon } from '@/lib/salon/settings/server/load-salon'

/** How long a monitor waits for its answer at most. */
const PATIENCE_MS = 5000
/** Anyone may ask, so callers share one rehearsal for this long after it has ended. */
const SHARED_FOR_MS = 1000
/** More than a booking writes. The bytes are random, or PostgreSQL would compress them. */
const TRIAL_BYTES = 128 * 1024

/** Writes a row and deletes it again. A read-only PostgreSQL refuses even the deletion of nothing. */
async function tryWriting(tx: Transaction, needsRoom: boolean): Promise<void> {
  const name = 'trial'
  if (needsRoom)
    await tx.secret.create({ data: { name, value: randomBytes(TRIAL_BYTES).toString('base64') } })
  await tx.secret.deleteMany({ where: { name } })
}

/** Takes a guest's steps: lists free times and takes the write lock. It writes only after a write has failed. */
async function rehearseBooking(now: Date): Promise<void> {
  const today = dateAt(now, (await loadSalon()).settings.timeZone)
  await findFreeDays({ from: today, to: today, extraServiceIds: [] }, now)
  const { hasWriteFailed } = condition()
  await write((tx) => tryWriting(tx, hasWriteFailed))
  if (hasWriteFailed) condition().hasWriteFailed = false
}

function sharedRehearsal(now: Date): Promise<void> {
  const last = shared('health.rehearsal', () => ({ result: Promise.resolve(), until: 0 }))
  if (performance.now() >= last.until) {
    last.until = Infinity
    last.result = rehearseBooking(now).finally(() => (last.until = performance.now() + SHARED_FOR_MS))
  }
  return last.result
}

async function examine(now: Date): Promise<Fault | null> {
  try {
    engine().checkFile?.()
    if (condition().isDamaged) return 'damaged'
    await currentRevision()
    await sharedRehearsal(now)
    return condition().hasWriteFailed ? 'notWritable' : null
  } catch (error) {
    noteFailure(error)
    const fault = faultOf(error)
    if (!fault) throw error
    return fault
  }
}

/** Says what keeps a guest from booking, or null if nothing does. The salon's own choices, such as closing, do not count. */
export function findFault(now: Date): Promise<Fault | null> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, PATIENCE_MS, 'unreachable')
    examine(now)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}
