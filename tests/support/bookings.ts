// What guests do in the salon of `useSalon()`.
import { FACIAL_60, guestRequest, TOMORROW } from './guests'
import { visitor } from './salon'

/** Sends the request of sample guest number `n`, and resolves to the reply. */
export function ask(n, changes, headers) {
  return visitor().post('/api/booking', guestRequest(n, changes), headers)
}

/** As `ask`, for a request that must succeed. Resolves to the booking's id. */
export async function book(n, changes) {
  const { status, body } = await ask(n, changes)
  if (status !== 200) throw new Error(`The booking was refused: ${JSON.stringify(body)}`)
  return body.bookingId
}

/** The listed times for a 60-minute facial tomorrow, unless changed. */
export async function freeTimes(changes) {
  const query = new URLSearchParams({ date: TOMORROW, serviceId: FACIAL_60, ...changes })
  const { status, body } = await visitor().get(`/api/time-slots?${query}`)
  if (status !== 200) throw new Error(`No times were listed: ${JSON.stringify(body)}`)
  return body.availableSlots
}
