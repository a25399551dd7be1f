import { seededRandom } from '@/lib/demo/random'
import { addDays, toTime } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { Caller, Reply } from '../support/caller'

export interface Wish extends WallClock {
  name: string
  email: string
  phone: string
  service: number
}

/** A seeded stream of different guests, whose times collide the more often the fewer days they choose from. */
export function guestStream(days: number): () => Wish {
  const random = seededRandom(9)
  const today = new Date().toISOString().slice(0, 10)
  let count = 0
  return () => ({
    name: `Sample Guest ${++count}`,
    email: `guest${count}@example.org`,
    phone: '0171 3920001',
    service: random.between(1, 8),
    date: addDays(today, random.between(3, 2 + days)),
    time: toTime(30 * random.between(20, 37)),
  })
}

export function request(caller: Caller, wish: Wish): Promise<Reply> {
  return caller.send('POST', '/api/booking', wish, { 'idempotency-key': `key-of-${wish.email}` })
}

export function bodyOf<T = Record<string, unknown>>({ bytes }: Reply): T {
  return JSON.parse(bytes.toString()) as T
}

/** Asks for one time after another, until the answer is something other than "taken". */
export async function bookAnyTime(caller: Caller, nextGuest: () => Wish): Promise<Reply & { wish: Wish }> {
  for (;;) {
    const wish = nextGuest()
    const reply = await request(caller, wish)
    if (reply.status !== 409) return { ...reply, wish }
  }
}

export function inParallel<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)))
}
