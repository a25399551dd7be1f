import { LOCALES } from '@/lib/platform/i18n/locales'
import { addDays } from '@/lib/platform/time/dates'
import type { Caller, Reply } from '../support/caller'

export interface Scene {
  guest: Caller
  owner: Caller
  today: string
  serviceIds: number[]
}

export interface Measured {
  name: string
  /** The longest that the request may take on SQLite, as a multiple of `GET /api/test`. */
  target?: number
  send(scene: Scene, round: number): Promise<Reply>
}

/** A common first name, a surname typed without its accents, a number, a name in Arabic, and no match. */
const SEARCHES = ['anna', 'mueller', 'YILMAZ', '3125', 'ليلى', 'zzz']
/** The encodings that a browser accepts. */
const COMPRESSED = { 'accept-encoding': 'gzip, deflate, br' }

function inTurn<T>(items: readonly T[], round: number): T {
  return items[round % items.length] as T
}

/** Picks a round's day within the demo's 35 booked days. 29 shares no factor with the number of services. */
function dayOf({ today }: Scene, round: number): string {
  return addDays(today, 1 + (round % 29))
}

/** Asks for 31 days' free times for a visit of these services. */
export function freeDays(
  { guest, today }: Scene,
  round: number,
  [first, ...extras]: number[],
): Promise<Reply> {
  const from = addDays(today, round % 7)
  const visit = `serviceId=${first}${extras.length > 0 ? `&extraServiceIds=${extras.join()}` : ''}`
  return guest.send(
    'GET',
    `/api/availability?${visit}&from=${from}&to=${addDays(from, 30)}`,
    undefined,
    COMPRESSED,
  )
}

function search(list: string): Measured['send'] {
  return ({ owner }, round) => {
    const q = encodeURIComponent(inTurn(SEARCHES, round))
    return owner.send('GET', `/api/admin/${list}?limit=25&q=${q}`, undefined, COMPRESSED)
  }
}

/** Only the booking itself is timed, not the look for a free time before it. */
async function book(scene: Scene, round: number): Promise<Reply> {
  for (let turn = round; ; turn++) {
    const [service, date] = [inTurn(scene.serviceIds, turn), addDays(scene.today, 1 + (turn % 173))]
    const path = `/api/time-slots?serviceId=${service}&date=${date}`
    const { availableSlots } = await scene.guest.json<{ availableSlots: string[] }>('GET', path)
    if (availableSlots.length === 0) continue
    const guest = { name: `Sample Guest ${round}`, email: `guest${round}@example.org`, phone: '0171 3920001' }
    const request = { ...guest, service, date, time: inTurn(availableSlots, round) }
    return scene.guest.send('POST', '/api/booking', request, { 'idempotency-key': crypto.randomUUID() })
  }
}

export const BASELINE: Measured = {
  name: '`GET /api/test`',
  send: ({ guest }) => guest.send('GET', '/api/test'),
}

export const FREE_TIMES: Measured = {
  name: 'Free times, one day',
  target: 2,
  send: (scene, round) =>
    scene.guest.send(
      'GET',
      `/api/time-slots?serviceId=${inTurn(scene.serviceIds, round)}&date=${dayOf(scene, round)}`,
    ),
}

export const BOOKING: Measured = { name: 'Making a booking', target: 15, send: book }

export const REQUESTS: Measured[] = [
  BASELINE,
  FREE_TIMES,
  {
    name: 'Free times, 31 days',
    target: 4,
    send: (scene, round) => freeDays(scene, round, [inTurn(scene.serviceIds, round)]),
  },
  {
    name: 'Home page HTML',
    target: 12,
    send: ({ guest }, round) => guest.send('GET', `/${inTurn(LOCALES, round)}`, undefined, COMPRESSED),
  },
  {
    name: 'The same, rendered anew',
    // An address with a query is never answered from the server's copy.
    send: ({ guest }, round) =>
      guest.send('GET', `/${inTurn(LOCALES, round)}?from=bench`, undefined, COMPRESSED),
  },
  { name: 'Client search', target: 10, send: search('clients') },
  { name: 'Booking search', target: 10, send: search('bookings') },
  {
    name: 'Diary day',
    target: 10,
    send: (scene, round) =>
      scene.owner.send('GET', `/api/admin/diary?from=${dayOf(scene, round)}`, undefined, COMPRESSED),
  },
  {
    name: 'Dashboard',
    target: 10,
    send: ({ owner }) => owner.send('GET', '/api/admin/dashboard-summary', undefined, COMPRESSED),
  },
  BOOKING,
]
