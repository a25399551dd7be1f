import { isDeepStrictEqual } from 'node:util'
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
import { timeFinder, type TimeFinder, withoutTaken } from '../fitting-times'
import { pickOffers } from '../pick-offers'
import type { Waiter } from '../types'
import { readWaiting, scheduleFor, stillWaiting, toWaiter } from './read-entries'

type Memory = Pick<Waiter, 'freeWhenAsked' | 'offers'>

/** Drops the taken times from those that a guest passed over or was told of, so she hears if they return. */
function forgetTaken(find: TimeFinder, waiter: Waiter): Memory {
  const free = find(waiter)
  return {
    freeWhenAsked: withoutTaken(waiter.freeWhenAsked, free),
    offers: waiter.offers.map((offer) => ({ ...offer, timeKeys: withoutTaken(offer.timeKeys, free) })),
  }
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

/** Notes what was taken, tells whoever is next if offers may go out, and returns when the first head start ends. */
async function look(salon: Salon, mark: string, mayOffer: boolean, now: Date): Promise<number> {
  const waiters = (await readWaiting(salon, now)).map((entry) => toWaiter(salon, entry, now))
  const schedule = await scheduleFor(salon, waiters, now)
  const picked = pickOffers(schedule, mayOffer ? waiters : [])
  const find = timeFinder(schedule, { staff: true })
  const changes = waiters.flatMap((waiter) => {
    const offer = picked.get(waiter.id)
    const memory = forgetTaken(find, waiter)
    if (offer) memory.offers.push(offer)
    return isDeepStrictEqual(waiter, { ...waiter, ...memory }) ? [] : { entryId: waiter.id, memory, offer }
  })
  if (changes.length > 0) {
    await write(
      async (tx) => {
        // Stop if another instance was quicker, or a guest came or went. The next run sees the new list.
        if ((await listMark(tx, salon, now)) !== mark) return
        for (const { entryId, memory, offer } of changes) {
          const offers = memory.offers as unknown as Prisma.InputJsonArray
          await tx.waitingEntry.update({
            where: { id: entryId },
            data: { ...memory, offers, version: { increment: 1 } },
          })
          if (!offer) continue
          const { date, time, timeKeys } = offer
          await appendEvent(
            tx,
            { user: null, now },
            { type: 'waiting.offered', entryId, date, time, hasOthers: timeKeys.length > 1 },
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
  const salon = await loadSalon()
  const mark = await listMark(read, salon, now)
  if (!mark) return

  // Wait while staff can still undo a slip.
  const undoWindow = {
    gt: new Date(now.getTime() - UNDO_WINDOW_MS),
    lt: new Date(now.getTime() + UNDO_WINDOW_MS),
  }
  const eventId = await lastEventId(read)
  if (await read.event.count({ where: { isByStaff: true, at: undoWindow } })) return
  // The list is kept up at night and without mail too, since staff see from it what has come free.
  const mayOffer = isMailOn() && nextDaytime(now.getTime(), salon.settings.timeZone) <= now.getTime()
  const seen = `${salon.revision} ${eventId} ${mark} ${mayOffer}`
  const last = shared('waiting.lastLook', () => ({ seen: '', holdsUntil: 0 }))
  if (last.seen === seen && now.getTime() < last.holdsUntil) return
  const nextTurn = await look(salon, mark, mayOffer, now)
  Object.assign(last, { seen, holdsUntil: Math.min(nextTurn, now.getTime() + LOOK_AT_LEAST_EVERY_MS) })
}
