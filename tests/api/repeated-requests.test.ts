import { read } from '@/lib/platform/db/read'
import { ask, book } from '../support/bookings'
import { FACIAL_60 } from '../support/guests'
import { atOnce, countStatuses } from '../support/replies'
import { setClock, signedInStaff, useSalon } from '../support/salon'
import { addTherapist, changeService } from '../support/team'

useSalon()
// With a second therapist free, a repeat that went unnoticed would make a second booking.
beforeEach(() => addTherapist())

const KEY = { 'idempotency-key': 'a5f1c0de' }

it('a replayed key gets the first reply, even hours later and for a withdrawn service', async () => {
  const first = await ask(1, {}, KEY)
  setClock('2027-03-01T20:00:00Z')
  await changeService(FACIAL_60, { isActive: false })
  expect(await ask(1, {}, KEY)).toMatchObject({ status: 200, body: first.body })
  expect(await read.booking.count()).toBe(1)
})

it.each([
  ['with a key', KEY],
  ['without one', {}],
])('ten copies sent at once %s make one booking', async (_, headers) => {
  const replies = await atOnce(10, () => ask(1, {}, headers))
  expect(replies.map(({ body }) => body.bookingId)).toEqual(Array(10).fill(1))
  expect(await read.booking.count()).toBe(1)
})

it("a key does not hand its reply to another guest's request", async () => {
  await ask(1, {}, KEY)
  expect(await ask(2, {}, KEY)).toMatchObject({ status: 409, body: { code: 'conflict' } })
})

it('a key whose request was refused can be used for the corrected one', async () => {
  expect((await ask(1, { time: '21:00' }, KEY)).status).toBe(409)
  expect((await ask(1, {}, KEY)).status).toBe(200)
})

it('a keyless repeat counts as the same request for ten minutes', async () => {
  const id = await book(1)
  setClock('2027-03-01T08:09:59Z')
  expect(await book(1, { name: 'SAMPLE guest 1', phone: '+49 171 3920001' })).toBe(id)
  expect(await book(1, { service: null, serviceSlug: 'facial-treatments' })).toBe(id)
  setClock('2027-03-01T08:10:00Z')
  expect(await book(1)).not.toBe(id)
})

it('a repeat that names another therapist is refused, and one that names nobody is not', async () => {
  const { body } = await ask(1, { therapistId: 1 }, KEY)
  expect(await ask(1, { therapistId: 2 })).toMatchObject({
    status: 409,
    body: { code: 'conflict', message: expect.stringContaining('different choice of therapist') },
  })
  expect((await ask(1, { therapistId: 2 }, KEY)).status).toBe(409)
  for (const therapistId of [1, null])
    expect((await ask(1, { therapistId })).body).toMatchObject({ bookingId: body.bookingId, therapistId: 1 })
  expect(await read.booking.count()).toBe(1)
})

it('asking again after a cancellation is a new booking', async () => {
  const id = await book(1)
  await (await signedInStaff()).put(`/api/admin/bookings/${id}`, { status: 'cancelled' })
  expect(await book(1)).not.toBe(id)
})

it('one address makes 30 bookings in an hour, and is told when to come back', async () => {
  const flooder = { 'x-forwarded-for': '192.0.2.1' }
  const slot = (n) => ({ date: `2027-03-${13 + (n % 5)}`, time: `${10 + Math.floor(n / 5)}:00` })
  const replies = await atOnce(33, (n) => ask(n, slot(n), flooder))
  expect(countStatuses(replies)).toEqual({ 200: 30, 429: 3 })

  setClock('2027-03-01T08:05:00Z')
  const refused = await ask(40, {}, flooder)
  expect([refused.body.code, refused.headers.get('retry-after')]).toEqual(['rate_limited', '3300'])
  const served = replies.findIndex(({ status }) => status === 200) + 1
  expect((await ask(served, slot(served), flooder)).status).toBe(200)
  expect((await ask(41, {}, { 'x-forwarded-for': '192.0.2.2' })).status).toBe(200)
  setClock('2027-03-01T09:00:00Z')
  expect((await ask(40, {}, flooder)).status).toBe(200)
})
