import assert from 'node:assert/strict'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { Salon } from './salon'

interface Claim {
  therapistId: number
  startsAt: string | Date
  minutes: number
}

async function assertNoOverlap({ query }: Salon): Promise<void> {
  const claims = await query<Claim>(`
    SELECT t."therapistId", t."startsAt", t."duration" + t."cleanupMinutes" AS minutes
    FROM "BookingLine" t JOIN "Booking" b ON b.id = t."bookingId"
    WHERE b.status <> 'cancelled' ORDER BY t."startsAt"`)
  const busyUntil = new Map<number, number>()
  for (const { therapistId, startsAt, minutes } of claims) {
    const start = new Date(startsAt).getTime()
    assert.ok(start >= (busyUntil.get(therapistId) ?? 0), `Two bookings overlap at ${String(startsAt)}.`)
    busyUntil.set(therapistId, start + minutes * MINUTE_MS)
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
