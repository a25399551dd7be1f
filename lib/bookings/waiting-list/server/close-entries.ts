import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Prisma, Reader, Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import { nameKey } from '@/lib/platform/text/fold'
import { DAY_MS } from '@/lib/platform/time/dates'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { todayIn } from './read-entries'
import { openEntry } from './waiting-link'

/** A closed entry is kept this long, so that the guest's link still says what became of it. */
const KEPT_MS = 7 * DAY_MS
const SWEPT_AT_ONCE = 500

async function close(tx: Transaction, actor: Actor, { id }: Rows.WaitingEntry): Promise<void> {
  await tx.waitingEntry.update({ where: { id }, data: { closedAt: actor.now, version: { increment: 1 } } })
  await recordChange(tx, actor, { entity: 'waitingEntry', entityId: id, action: 'deleted' })
}

/** Closes a guest's waiting entries for the services that she has just booked. Relatives share contact details. */
export async function closeFulfilled(
  tx: Transaction,
  actor: Actor,
  { name, email, phone, endsAt, lines }: BookingRow,
): Promise<void> {
  if (endsAt < actor.now) return
  const ways = [...(phone ? [{ phone }] : []), ...(email ? [{ email }] : [])]
  for (const entry of await tx.waitingEntry.findMany({ where: { OR: ways, closedAt: null } })) {
    const isHers = nameKey(entry.name) === nameKey(name)
    const isBooked = (entry.serviceIds as number[]).every((id) =>
      lines.some(({ serviceId }) => serviceId === id),
    )
    if (isHers && isBooked) await close(tx, actor, entry)
  }
}

export async function openEntryIds(db: Reader): Promise<number[]> {
  const entries = await db.waitingEntry.findMany({ where: { closedAt: null }, select: { id: true } })
  return entries.map(({ id }) => id)
}

/** Returns guests to their places on the list, when the booking that closed their entries is undone. */
export async function reopenEntries(tx: Transaction, actor: Actor, ids: number[]): Promise<void> {
  for (const id of ids) {
    const data = { closedAt: null, version: { increment: 1 } }
    const { count } = await tx.waitingEntry.updateMany({ where: { id }, data })
    if (count > 0) await recordChange(tx, actor, { entity: 'waitingEntry', entityId: id, action: 'created' })
  }
}

export async function leaveList(token: string, now: Date): Promise<void> {
  // A false or spent link never queues for the lock.
  if ((await openEntry(read, token)).closedAt) return
  await write(async (tx) => {
    const entry = await openEntry(tx, token)
    if (!entry.closedAt) await close(tx, { user: null, now }, entry)
  })
}

export function removeEntry(id: number, actor: Actor): Promise<void> {
  return write(async (tx) =>
    close(tx, actor, found(await tx.waitingEntry.findFirst({ where: { id, closedAt: null } }))),
  )
}

/** Matches the entries that ended too long ago to be kept. */
export async function endedEntries(now: Date): Promise<Prisma.WaitingEntryWhereInput> {
  const limit = new Date(now.getTime() - KEPT_MS)
  return { OR: [{ closedAt: { lt: limit } }, { lastDate: { lt: todayIn(await loadSalon(), limit) } }] }
}

export async function sweepWaitingList(now: Date): Promise<void> {
  const where = await endedEntries(now)
  if ((await read.waitingEntry.count({ where })) === 0) return
  await write(
    async (tx) => {
      const ids = (await tx.waitingEntry.findMany({ where, select: { id: true }, take: SWEPT_AT_ONCE })).map(
        ({ id }) => id,
      )
      await tx.notice.deleteMany({ where: { waitingEntryId: { in: ids } } })
      await tx.waitingEntry.deleteMany({ where: { id: { in: ids } } })
    },
    { background: true },
  )
}
