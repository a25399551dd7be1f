import { insertBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { keepWallClock } from '@/lib/bookings/core/server/commit/keep-wall-clock'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { updateSettings } from '@/lib/salon/settings/server/update-settings'
import { book } from '../support/bookings'
import { TOMORROW } from '../support/guests'
import { signedInAdmin, useSalon } from '../support/salon'

useSalon()

/** More than SQLite takes as values of one query. */
const COUNT = 1100
const HOUR_MS = 3_600_000

/** Copies the first booking to a later hour each, with a client, a membership and a log entry of its own. */
async function multiplyBooking() {
  const [client, booking, treatment] = await Promise.all(
    [read.client, read.booking, read.bookingLine].map((table) => table.findFirst()),
  )
  // The database gives the ids, or PostgreSQL's counters would stay behind them.
  const copies = (make) => ({
    data: Array.from({ length: COUNT }, (_, index) => ({ ...make(index + 2), id: undefined })),
  })
  const later = (instant, id) => new Date(instant.getTime() + id * HOUR_MS)
  const { createdAt, startsAt, endsAt } = booking
  await write(async (tx) => {
    await tx.client.createMany(
      copies((id) => ({ ...client, foldedName: `guest ${id >> 1}`, phone: null, email: null })),
    )
    await tx.booking.createMany(
      copies((id) => ({
        ...booking,
        clientId: id,
        startsAt: later(startsAt, id),
        endsAt: later(endsAt, id),
      })),
    )
    await tx.bookingLine.createMany(
      copies((id) => ({ ...treatment, bookingId: id, startsAt: later(startsAt, id) })),
    )
    await tx.membership.createMany(
      copies((id) => ({ clientId: id, number: `${id}`, tier: 'gold', createdAt })),
    )
    await tx.change.createMany(
      copies((id) => ({ entity: 'booking', entityId: id, action: 'created', fields: {}, at: createdAt })),
    )
  })
}

it('every list holds a thousand records, and a block can hit more', async () => {
  const admin = await signedInAdmin()
  await book(1)
  await multiplyBooking()
  const lengthOf = async (path) => [path, (await admin.get(`/api/admin/${path}?limit=1000`)).body.length]
  for (const path of ['bookings', 'clients', 'memberships', 'changes']) {
    expect(await lengthOf(path)).toEqual([path, 1000])
  }
  expect(await lengthOf('clients/duplicates')).toEqual(['clients/duplicates', COUNT / 2])

  const block = { date: TOMORROW, time: '00:00', endDate: '2027-12-31' }
  const { body } = await admin.post('/api/admin/blocked-slots', block)
  expect(body.affectedBookings?.length).toBe(COUNT + 1)
}, 120_000)

it('stores the bookings of more than a thousand clients in one go', async () => {
  await book(1)
  await multiplyBooking()
  const rows = await read.booking.findMany({ include: { lines: true } })
  const copies = rows.map(({ clientId, name, locale, status, source, lines }) => ({
    columns: { clientId, name, locale, status, source },
    lines,
  }))
  const ids = await write((tx) => insertBookings(tx, { user: null, now: new Date() }, copies))
  expect(ids).toHaveLength(COUNT + 1)
}, 120_000)

it('a new time zone moves every booking of many, or none', async () => {
  await book(1)
  await multiplyBooking()
  const shownIn = async (zone) => {
    const rows = [read.booking, read.bookingLine].map((table) => table.findMany({ orderBy: { id: 'asc' } }))
    return (await Promise.all(rows)).flat().map(({ startsAt }) => toWallClock(+startsAt, zone))
  }
  const moveToDubai = (follow) =>
    updateSettings({ timeZone: 'Asia/Dubai' }, { user: null, now: new Date() }, follow)
  const before = await shownIn('Europe/Berlin')

  let seenMeanwhile
  const broken = moveToDubai(async (...change) => {
    await keepWallClock(...change)
    seenMeanwhile = await shownIn('Europe/Berlin')
    throw new Error('Broken off')
  })
  await expect(broken).rejects.toThrow('Broken off')
  expect([seenMeanwhile, await shownIn('Europe/Berlin')]).toEqual([before, before])

  await moveToDubai(keepWallClock)
  expect(await shownIn('Asia/Dubai')).toEqual(before)
})

it('duplicates are counted over all clients, and paged newest first', async () => {
  const admin = await signedInAdmin()
  await book(1)
  await multiplyBooking()
  const { body, headers } = await admin.get('/api/admin/clients/duplicates?limit=2&offset=425')
  expect(body.map(({ first, second }) => [first.id, second.id])).toEqual([
    [250, 251],
    [248, 249],
  ])
  expect(headers.get('x-total-count')).toBe(`${COUNT / 2}`)
})
