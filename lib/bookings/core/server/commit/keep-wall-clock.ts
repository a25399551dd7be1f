import type { Actor } from '@/lib/platform/audit/server/record-change'
import { engine } from '@/lib/platform/db/engine'
import { inPages } from '@/lib/platform/db/in-pages'
import type { Transaction } from '@/lib/platform/db/types'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'

const PAGE_SIZE = 200

/** An instant as an SQL literal, spelled as SQLite stores it so that it compares as text. PostgreSQL reads it too. */
function instantSql(instant: number): string {
  return `'${new Date(instant).toISOString().replace('Z', '+00:00')}'`
}

function plusMinutesSql(column: string, minutes: string): string {
  return engine().provider === 'sqlite'
    ? `strftime('%Y-%m-%dT%H:%M:%f+00:00', ${column}, (${minutes}) || ' minutes')`
    : `${column} + (${minutes}) * INTERVAL '1 minute'`
}

function isNearClockChange(instant: number, zone: string): boolean {
  return toWallClock(instant - 3 * DAY_MS, zone).time !== toWallClock(instant + 3 * DAY_MS, zone).time
}

/**
 * SQL for the minutes by which each of these instants in `column` must move. The amount differs only from
 * one clock change to the next, so a few cases cover years of rows.
 */
function shiftSql(column: string, instants: Date[], oldZone: string, newZone: string): string {
  const runs: { from: number; minutes: number }[] = []
  let steadyUntil = -Infinity
  for (const instant of instants.map(Number).sort((a, b) => a - b)) {
    // Zone look-ups are slow, and far from a clock change one serves a whole day.
    if (instant < steadyUntil) continue
    if (![oldZone, newZone].some((zone) => isNearClockChange(instant, zone))) steadyUntil = instant + DAY_MS
    const { date, time } = toWallClock(instant, oldZone)
    const minutes = Math.ceil((toInstant(date, time, newZone) - instant) / MINUTE_MS)
    if (runs[0]?.minutes !== minutes) runs.unshift({ from: instant, minutes })
  }
  const cases = runs.map(({ from, minutes }) => `WHEN ${column} >= ${instantSql(from)} THEN ${minutes}`)
  return cases.length > 0 ? `CASE ${cases.join(' ')} ELSE 0 END` : '0'
}

/**
 * Stores every booking and block anew, so that it shows the same date and time in the new zone. Readers are served
 * between its pages, and see none of it until the transaction ends.
 */
export async function keepWallClock(
  tx: Transaction,
  actor: Actor,
  oldZone: string,
  newZone: string,
): Promise<void> {
  const pages = inPages(PAGE_SIZE, (page) =>
    tx.booking.findMany({ ...page, select: { id: true, startsAt: true } }),
  )
  for await (const bookings of pages) {
    const isInPage = `BETWEEN ${bookings[0]?.id} AND ${bookings.at(-1)?.id}`
    // A visit moves as a whole, by the shift of its start, and so keeps its length.
    const starts = bookings.map(({ startsAt }) => startsAt)
    const visitShift = shiftSql('"Booking"."startsAt"', starts, oldZone, newZone)
    await tx.$executeRawUnsafe(
      `UPDATE "BookingLine" SET "startsAt" = ${plusMinutesSql('"BookingLine"."startsAt"', visitShift)}
       FROM "Booking" WHERE "Booking"."id" = "BookingLine"."bookingId"
       AND "Booking"."id" ${isInPage} AND "BookingLine"."bookingId" ${isInPage}`,
    )
    // Raise the version too, or calendar apps would ignore the new instant.
    await tx.$executeRawUnsafe(
      `UPDATE "Booking" SET "startsAt" = ${plusMinutesSql('"startsAt"', visitShift)},
       "endsAt" = ${plusMinutesSql('"endsAt"', visitShift)}, "version" = "version" + 1 WHERE "id" ${isInPage}`,
    )
  }
  // A request now lapses at another instant, which each course finds when it is worked out again.
  await tx.course.updateMany({ where: { recheckAt: { not: null } }, data: { recheckAt: actor.now } })

  // Each end of a block moves by itself, so that whole days stay whole across a clock change.
  const blocks = await tx.block.findMany({ select: { startsAt: true, endsAt: true } })
  const assignments = (['startsAt', 'endsAt'] as const).map((end) => {
    const instants = blocks.map((block) => block[end])
    return `"${end}" = ${plusMinutesSql(`"${end}"`, shiftSql(`"${end}"`, instants, oldZone, newZone))}`
  })
  await tx.$executeRawUnsafe(`UPDATE "Block" SET ${assignments.join(', ')}`)
  await appendEvent(tx, actor, { type: 'bookings.changed' })
}
