import { read } from '@/lib/platform/db/read'
import { COSTLY_CALLS_PER_MINUTE, countCostlyCall } from '@/lib/platform/http/server/costly-calls'
import { environment } from '@/lib/platform/runtime/environment'
import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { FACIAL_60, guestRequest, TOMORROW } from '../support/guests'
import { setClock, useSalon, visitor } from '../support/salon'

useSalon()

const ADDRESS = '192.0.2.1'
const from = (address = ADDRESS) => visitor({ 'x-forwarded-for': address })
const look = (address) =>
  from(address).get(`/api/availability?serviceId=${FACIAL_60}&from=${TOMORROW}&to=2027-05-02`)

function leaveOneCall(kind) {
  for (let call = 1; call < COSTLY_CALLS_PER_MINUTE; call++) countCostlyCall(kind, ADDRESS)
}

it('a flood of looks is refused for the rest of the minute, writes nothing, and leaves her free to book', async () => {
  leaveOneCall('looking')
  expect((await look()).status).toBe(200)
  setClock(Date.now() + 20_000)
  const { status, headers, body } = await look()
  expect([status, body.code, headers.get('retry-after')]).toEqual([429, 'rate_limited', '40'])
  expect((await look('192.0.2.2')).status).toBe(200)
  expect(await read.throttle.count()).toBe(0)
  expect((await from().post('/api/booking', guestRequest(1))).status).toBe(200)
  setClock(Date.now() + MINUTE_MS)
  expect((await look()).status).toBe(200)
})

it('refused bookings count, and a repeat of one that went through still gets its answer', async () => {
  await from('192.0.2.2').post('/api/booking', guestRequest(1))
  leaveOneCall('booking')
  const statuses = []
  for (const guest of [2, 2, 1])
    statuses.push((await from().post('/api/booking', guestRequest(guest))).status)
  expect(statuses).toEqual([409, 429, 200])
})

it.each([
  ['the switch for rate limits', () => (environment().RATE_LIMITS = 'off')],
  ['a clock that is put back', () => setClock(Date.now() - DAY_MS)],
])('%s lifts the limit', async (_, lift) => {
  leaveOneCall('looking')
  await look()
  lift()
  expect((await look()).status).toBe(200)
})
