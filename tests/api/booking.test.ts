import { FACIAL_60, guestRequest, TOMORROW } from '../support/guests'
import { signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

it('a request reaches the owner, who confirms it, and its time is gone', async () => {
  const { body: receipt } = await visitor().post('/api/booking', guestRequest())
  expect(receipt).toMatchObject({ success: true, status: 'pending' })

  const owner = await signedInAdmin()
  expect((await owner.get('/api/admin/bookings')).body).toMatchObject([
    { id: receipt.bookingId, time: '14:00' },
  ])
  const confirmed = await owner.put(`/api/admin/bookings/${receipt.bookingId}`, { status: 'confirmed' })
  expect(confirmed.body.status).toBe('confirmed')

  const { body } = await visitor().get(`/api/time-slots?date=${TOMORROW}&serviceId=${FACIAL_60}`)
  expect(body.availableSlots.filter((time) => time >= '13:00' && time <= '15:00')).toEqual(['13:00', '15:00'])
})
