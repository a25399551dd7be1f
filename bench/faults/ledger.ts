import assert from 'node:assert/strict'
import { attendedTimes } from '@/lib/scheduling/lengths'
import type { Timing } from '@/lib/scheduling/types'
import type { Salon } from './salon'

interface Line extends Timing {
  therapistId: number
  startsAt: string | Date
}

async function assertNoOverlap({ query }: Salon): Promise<void> {
  const lines = await query<Line>(`
    SELECT t."therapistId", t."startsAt", t."duration", t."cleanupMinutes", t."processingAfter", t."processingMinutes"
    FROM "BookingLine" t JOIN "Booking" b ON b.id = t."bookingId"
    WHERE b.status <> 'cancelled'`)
  const claims = lines.flatMap((line) =>
    attendedTimes(line, new Date(line.startsAt).getTime()).map((time) => ({ ...line, ...time })),
  )
  const busyUntil = new Map<number, number>()
  for (const { therapistId, startsAt, start, end } of claims.sort((a, b) => a.start - b.start)) {
    assert.ok(start >= (busyUntil.get(therapistId) ?? 0), `Two bookings overlap at ${String(startsAt)}.`)
    busyUntil.set(therapistId, end)
  }
}

async function assertNothingHalfWritten({ query }: Salon): Promise<void> {
  const bookings = await query(`
    SELECT id FROM "Booking" WHERE "clientId" IS NULL
      OR id NOT IN (SELECT "bookingId" FROM "BookingLine")
      OR id NOT IN (SELECT "bookingId" FROM "BookingRequest")
      OR id NOT IN (SELECT "entityId" FROM "Change" WHERE entity = 'booking')`)
  const clients = await query('SELECT id FROM "Client" WHERE id NOT IN (SELECT "clientId" FROM "Booking")')
  assert.deepEqual({ bookings, clients }, { bookings: [], clients: [] }, 'A booking is half written.')
}

/** Checks the stored bookings, of which each guest has one at most. Returns their guests' addresses. */
export async function assertSoundLedger(salon: Salon, acknowledged: string[]): Promise<string[]> {
  await assertNoOverlap(salon)
  await assertNothingHalfWritten(salon)
  const stored = (await salon.query<{ email: string }>('SELECT email FROM "Booking"')).map(
    ({ email }) => email,
  )
  assert.equal(new Set(stored).size, stored.length, 'A request was booked twice.')
  assert.deepEqual(
    acknowledged.filter((email) => !stored.includes(email)),
    [],
    'An acknowledged booking is gone.',
  )
  return stored
}
