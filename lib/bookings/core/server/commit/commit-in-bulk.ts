import type { Actor } from '@/lib/platform/audit/server/record-change'
import { insertRows } from '@/lib/platform/db/insert-rows'
import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { distinct } from '@/lib/platform/lists/distinct'
import { searchText } from '@/lib/platform/text/search'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import { lineColumns, type PlacedLine, visitSpan } from '../placed-lines'
import type { Contact } from '../match-client'
import { joinCoursesInBulk, recalculateCoursesOf } from './follow-courses'
import { recalculateCourse } from './recalculate-course'

// These functions change many bookings at once. They check no time, log nothing, tell nobody and append one event.
// Where they add or rewrite search texts, they renew the revision under which those are kept in memory.

type Columns = Omit<Prisma.BookingCreateManyInput, 'searchText' | 'startsAt' | 'endsAt'>

/** Stores bookings that were agreed elsewhere, and lets them join courses. Returns their ids. */
export async function insertBookings(
  tx: Transaction,
  actor: Actor,
  bookings: { columns: Columns; lines: PlacedLine[] }[],
): Promise<number[]> {
  const rows = bookings.map(({ columns, lines }) => ({
    ...columns,
    ...visitSpan(lines),
    searchText: searchText(columns.name, columns.email, columns.phone),
  }))
  const ids = await insertRows(tx, 'Booking', rows)
  const lines = bookings.flatMap(({ lines }, index) =>
    lines.map((line, position) => ({ ...lineColumns(line, position), bookingId: ids[index] ?? 0 })),
  )
  await insertRows(tx, 'BookingLine', lines)
  const inserted = bookings.map(({ columns, lines }, index) => ({
    id: ids[index] ?? 0,
    clientId: columns.clientId ?? null,
    status: columns.status,
    ...visitSpan(lines),
    lines,
  }))
  await joinCoursesInBulk(tx, actor.now, inserted)
  await renewRevision(tx)
  await appendEvent(tx, actor, { type: 'bookings.changed' })
  return ids
}

/** Deletes bookings that should never have been stored, and frees their places in courses. */
export async function removeBookings(tx: Transaction, actor: Actor, ids: number[]): Promise<void> {
  const where = { id: { in: ids } }
  const bookings = await tx.booking.findMany({ where, select: { clientId: true, courseVisits: true } })
  await tx.booking.deleteMany({ where })
  for (const id of distinct(
    bookings.flatMap(({ courseVisits }) => courseVisits.map(({ courseId }) => courseId)),
  ))
    await recalculateCourse(tx, id, actor.now)
  await recalculateCoursesOf(
    tx,
    actor.now,
    bookings.map(({ clientId }) => clientId),
  )
  await renewRevision(tx)
  await appendEvent(tx, actor, { type: 'bookings.changed' })
}

/** Moves bookings to another client or contact. Their times, statuses and lines stay. */
export async function reassignBookings(
  tx: Transaction,
  actor: Actor,
  where: Prisma.BookingWhereInput,
  data: Pick<
    Prisma.BookingUncheckedUpdateManyInput,
    'clientId' | keyof Contact | 'searchText' | 'note' | 'remark' | 'discountPercent' | 'coursePlaces'
  >,
): Promise<void> {
  await tx.booking.updateMany({ where, data: { ...data, version: { increment: 1 } } })
  if (data.searchText !== undefined) await renewRevision(tx)
  await appendEvent(tx, actor, { type: 'bookings.changed' })
}

/** Writes `searchText` anew where it is outdated. No booking changes by that, so no event is appended. */
export async function refreshBookingSearch(tx: Transaction, where: Prisma.BookingWhereInput): Promise<void> {
  for (const stored of await tx.booking.groupBy({ by: ['name', 'email', 'phone', 'searchText'], where })) {
    const data = { searchText: searchText(stored.name, stored.email, stored.phone) }
    if (data.searchText === stored.searchText) continue
    await tx.booking.updateMany({ where: stored, data })
    await renewRevision(tx)
  }
}
