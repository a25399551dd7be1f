import { newReceiptKey } from '@/lib/bookings/requests/receipt-key'
import { read } from '@/lib/platform/db/read'
import { ask } from '../support/bookings'
import { FACIAL_60, guestRequest, TOMORROW } from '../support/guests'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'
import { changeService } from '../support/team'

useSalon()

const KEY = { 'idempotency-key': newReceiptKey() }
const receipt = (headers = KEY) => visitor().get('/api/booking/receipt', headers)

it('follows the booking while it is confirmed, moved and cancelled, and ends with the visit', async () => {
  expect((await receipt()).status).toBe(404)
  const { bookingId, manageUrl, price } = (await ask(1, {}, KEY)).body
  const first = { bookingId, manageUrl, price, status: 'pending', date: TOMORROW, isMoved: false }
  expect((await receipt()).body).toMatchObject(first)

  const owner = await signedInAdmin()
  for (const [change, shown] of [
    [{ status: 'confirmed' }, { status: 'confirmed', isMoved: false }],
    [{ time: '17:00' }, { time: '17:00', isMoved: true }],
    [{ status: 'cancelled' }, { status: 'cancelled' }],
  ]) {
    await owner.put(`/api/admin/bookings/${bookingId}`, change)
    expect((await receipt()).body).toMatchObject(shown)
  }
  setClock('2027-03-02T17:00:00Z')
  expect((await receipt()).status).toBe(404)
})

it.each(['1', 'receipt-1', 'booking-2027-03-02-14-00-customer-1'])(
  'does not open for the key %s, which could be guessed',
  async (key) => {
    const headers = { 'idempotency-key': key }
    expect((await ask(1, {}, headers)).status).toBe(200)
    expect((await receipt(headers)).status).toBe(404)
  },
)

it("is the same for a member as for a stranger, though the member's visit costs less", async () => {
  const owner = await signedInAdmin()
  const { name, email, phone } = guestRequest(1)
  const client = (await owner.post('/api/admin/clients', { name, email, phone })).body
  await owner.post('/api/admin/memberships', { clientId: client.id, type: 'gold' })
  const otherKey = { 'idempotency-key': newReceiptKey() }
  const { bookingId } = (await ask(1, {}, KEY)).body
  await ask(2, { date: '2027-03-03' }, otherKey)
  expect(await read.booking.findUnique({ where: { id: bookingId } })).toMatchObject({ discountPercent: 40 })

  const own = { bookingId, date: TOMORROW, manageUrl: expect.any(String) }
  expect((await receipt()).body).toEqual({ ...(await receipt(otherKey)).body, ...own })
})

it('books nothing above the price that she saw, and anything up to it', async () => {
  await changeService(FACIAL_60, { priceMills: 90_000 })
  expect(await ask(1, { expectedPrice: 89.99 }, KEY)).toMatchObject({
    status: 409,
    body: { code: 'price_raised', price: 90, message: expect.stringContaining('€90.00 instead of €89.99') },
  })
  expect(await read.booking.count()).toBe(0)
  expect((await ask(1, { expectedPrice: 90, price: 1 }, KEY)).body.price).toBe(90)
  expect((await ask(2, { expectedPrice: 120, date: '2027-03-03' })).body.price).toBe(90)
})
