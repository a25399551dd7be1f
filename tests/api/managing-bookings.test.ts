import { read } from '@/lib/platform/db/read'
import { BOOKING_STATUSES } from '@/lib/scheduling/booking-status'
import { ask, book, freeTimes } from '../support/bookings'
import { FACIAL_60, LASER_30, TOMORROW } from '../support/guests'
import { atOnce, countStatuses } from '../support/replies'
import { changeSettings, signedInStaff, useSalon } from '../support/salon'
import { addTherapist, changeService } from '../support/team'

useSalon()

let staff
beforeEach(async () => {
  staff = await signedInStaff()
})

const update = (id, changes) => staff.put(`/api/admin/bookings/${id}`, changes)
const show = async (id) => (await staff.get(`/api/admin/bookings/${id}`)).body

async function list(query) {
  const { body, headers } = await staff.get(`/api/admin/bookings?${query}`)
  return { ids: body.map(({ id }) => id), total: Number(headers.get('x-total-count')) }
}

it('the list is paged and filtered, and counts every match', async () => {
  await book(1, { time: '16:00' })
  await book(2, { date: '2027-03-03' })
  await book(3, { time: '10:00' })
  await book(4, { date: '2027-03-04' })
  await update(2, { status: 'confirmed' })

  expect(await list('status=all&q=')).toEqual({ ids: [4, 3, 2, 1], total: 4 })
  expect(await list('limit=3')).toEqual({ ids: [4, 3, 2], total: 4 })
  expect(await list('limit=3&offset=3')).toEqual({ ids: [1], total: 4 })
  expect(await list('offset=9')).toEqual({ ids: [], total: 4 })
  expect(await list('status=pending&limit=1')).toEqual({ ids: [4], total: 3 })
  expect(await list(`date=${TOMORROW}`)).toEqual({ ids: [3, 1], total: 2 })
  expect(await list('from=2027-03-03')).toEqual({ ids: [2, 4], total: 2 })
  expect(await list('to=2027-03-03&status=pending&q=guest3')).toEqual({ ids: [3], total: 1 })
})

it('an unknown booking is 404', async () => {
  expect((await show(999)).code).toBe('not_found')
  expect((await update(999, { status: 'confirmed' })).status).toBe(404)
})

it('automatic confirmation tells the guest at once', async () => {
  const requested = await ask(1, { time: '10:00' })
  await changeSettings({ autoConfirm: true })
  const { body } = await ask(2)
  expect([body.status, (await show(body.bookingId)).status]).toEqual(['confirmed', 'confirmed'])
  expect(body.message).toMatch(/confirmed/)
  expect(requested.body.message).toMatch(/received/)
})

it('any status follows any other, and all but cancelled hold the time', async () => {
  const id = await book(1)
  for (const from of BOOKING_STATUSES) {
    for (const status of BOOKING_STATUSES) {
      await update(id, { status: from })
      expect((await update(id, { status })).body.status).toBe(status)
      expect((await freeTimes()).includes('14:00')).toBe(status === 'cancelled')
    }
  }
})

it('reviving a booking whose time was taken names the one in the way', async () => {
  const id = await book(1)
  await update(id, { status: 'cancelled' })
  const bookingId = await book(2)
  const { status, body } = await update(id, { status: 'confirmed' })
  expect([status, body.conflicts]).toMatchObject([409, [{ kind: 'booking', bookingId }]])
  expect(body.message).toContain('Sample Guest 2')
  expect((await show(id)).status).toBe('cancelled')
})

it('a move takes the whole visit along, even into its own old time, and is recorded', async () => {
  const id = await book(1, { extraServiceIds: [LASER_30] })
  const { body } = await update(id, { date: TOMORROW, time: '14:30' })
  expect(body).toMatchObject({ endTime: '16:00', treatments: [{ time: '14:30' }, { time: '15:30' }] })
  expect(await freeTimes()).toContain('13:30')
  expect(await read.change.findMany({ where: { action: 'updated' } })).toMatchObject([
    { entityId: id, userId: staff.id, fields: { time: { from: '14:00', to: '14:30' } } },
  ])
})

it('of two bookings moved to one time at once, one stays where it was', async () => {
  await book(1, { time: '10:00' })
  await book(2, { time: '12:00' })
  expect(countStatuses(await atOnce(2, (id) => update(id, { time: '16:00' })))).toEqual({ 200: 1, 409: 1 })
})

it('a move keeps the therapist whom the guest asked for', async () => {
  const therapistId = await addTherapist({ shifts: ['14:00-16:00'] })
  const { body } = await update(await book(1, { therapistId }), { time: '18:00' })
  expect(body.conflicts).toEqual([{ kind: 'off-shift', therapistId }])
})

it('a move to a closed day is refused', async () => {
  const id = await book(1)
  for (const date of ['2027-03-05', '2027-03-08']) {
    expect((await update(id, { date })).body.code).toBe('time_not_free')
  }
  expect(await show(id)).toMatchObject({ date: TOMORROW, version: 1 })
})

it('an edit of an outdated version is refused', async () => {
  const id = await book(1)
  expect((await update(id, { status: 'confirmed', version: 1 })).body.version).toBe(2)
  expect(await update(id, { status: 'cancelled', version: 1 })).toMatchObject({
    status: 409,
    body: { code: 'stale' },
  })
  expect((await show(id)).status).toBe('confirmed')
})

it("a booking keeps the catalogue's values of its day, and outlives its service", async () => {
  const id = await book(1, { price: 1, duration: 5, serviceName: 'Free' })
  const booked = { price: 200, duration: 60, serviceName: expect.stringMatching(/Facial/) }
  expect(await show(id)).toMatchObject(booked)

  await changeService(FACIAL_60, { priceMills: 999_000, duration: 120, name: { en: 'Renamed' } })
  await changeService(FACIAL_60, { archivedAt: new Date(), slug: null })
  const { body } = await update(id, { status: 'confirmed', time: '19:00' })
  expect(body).toMatchObject({ ...booked, status: 'confirmed', endTime: '20:00' })
})
