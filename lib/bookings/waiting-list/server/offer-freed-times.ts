import { read } from '@/lib/platform/db/read'
import type { Prisma, Reader } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { lastEventId } from '@/lib/platform/events/server/follow-events'
import { UNDO_WINDOW_MS } from '@/lib/platform/events/types'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { shared } from '@/lib/platform/runtime/shared'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { nextDaytime } from '@/lib/platform/time/daytime'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { timeFinder, type TimeFinder, timeKey } from '../fitting-times'
import { pickOffers } from '../pick-offers'
import type { Offer, Waiter } from '../types'
import { offersOf, readWaiting, scheduleFor, stillWaiting, toWaiter } from './read-entries'

/** Drops the times that were taken from a guest's offers, so she hears if they return. Null if none was taken. */
function forgetTaken(find: TimeFinder, waiter: Waiter): Offer[] | null {
  const told = waiter.offers.flatMap(({ timeKeys }) => timeKeys)
  if (told.length === 0) return null
  const free = new Set(find(waiter).map(timeKey))
  if (told.every((key) => free.has(key))) return null
  return waiter.offers.map((offer) => ({ ...offer, timeKeys: offer.timeKeys.filter((key) => free.has(key)) }))
}

/** Time passing causes no event, yet it ends a guest's quiet day and brings new days within the horizon. */
const LOOK_AT_LEAST_EVERY_MS = 5 * MINUTE_MS

/** A fingerprint of the list, which changes when anyone joins, leaves or is told. Null while nobody waits. */
async function listMark(db: Reader, salon: Salon, now: Date): Promise<string | null> {
  const { _count, _max, _sum } = await db.waitingEntry.aggregate({
    where: stillWaiting(salon, now),
    _count: true,
    _max: { id: true },
    _sum: { version: true },
  })
  return _count > 0 ? `${_count} ${_max.id} ${_sum.version}` : null
}

/** Tells whoever is next, and returns when the first head start ends. */
async function tellNext(salon: Salon, mark: string, now: Date): Promise<number> {
  const entries = await readWaiting(salon, now)
  const waiters = entries.map((entry) => toWaiter(salon, entry, now))
  const schedule = await scheduleFor(salon, waiters, now)
  const picked = pickOffers(schedule, waiters)
  const find = timeFinder(schedule, { staff: true })
  const thinned = waiters.map((waiter) => forgetTaken(find, waiter))
  if (picked.size > 0 || thinned.some(Boolean)) {
    await write(
      async (tx) => {
        // Stop if another instance was quicker, or a guest came or went. The next run sees the new list.
        if ((await listMark(tx, salon, now)) !== mark) return
        for (const [index, entry] of entries.entries()) {
          const offer = picked.get(entry.id)
          if (!offer && !thinned[index]) continue
          const offers = [
            ...(thinned[index] ?? offersOf(entry)),
            ...(offer ? [offer] : []),
          ] as unknown as Prisma.InputJsonArray
          await tx.waitingEntry.update({
            where: { id: entry.id },
            data: { offers, version: { increment: 1 } },
          })
          if (!offer) continue
          const { date, time, timeKeys } = offer
          await appendEvent(
            tx,
            { user: null, now },
            { type: 'waiting.offered', entryId: entry.id, date, time, hasOthers: timeKeys.length > 1 },
          )
        }
      },
      { background: true },
    )
  }
  const ends = waiters.map(({ offers }) => offers.at(-1)?.heldUntil ?? 0)
  return Math.min(...ends.filter((end) => end > now.getTime()))
}

/** Offers freed times to waiting guests. It looks again after any event, so no operation has to report a freed time. */
export async function offerFreedTimes(now: Date): Promise<void> {
  if (!isMailOn()) return
  const salon = await loadSalon()
  if (nextDaytime(now.getTime(), salon.settings.timeZone) > now.getTime()) return
  const mark = await listMark(read, salon, now)
  if (!mark) return

  // Wait while staff can still undo a slip.
  const undoWindow = {
    gt: new Date(now.getTime() - UNDO_WINDOW_MS),
    lt: new Date(now.getTime() + UNDO_WINDOW_MS),
  }
  const eventId = await lastEventId(read)
  if (await read.event.count({ where: { isByStaff: true, at: undoWindow } })) return
  const seen = `${salon.revision} ${eventId} ${mark}`
  const last = shared('waiting.lastLook', () => ({ seen: '', holdsUntil: 0 }))
  if (last.seen === seen && now.getTime() < last.holdsUntil) return
  const nextTurn = await tellNext(salon, mark, now)
  Object.assign(last, { seen, holdsUntil: Math.min(nextTurn, now.getTime() + LOOK_AT_LEAST_EVERY_MS) })
}
