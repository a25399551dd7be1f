import assert from 'node:assert/strict'
import { seededRandom } from '@/lib/demo/random'
import { type Caller, type Reply, signInOwner } from '../support/caller'
import { bodyOf, guestStream, inParallel, request } from './guests'
import { assertSoundLedger } from './ledger'
import type { Trial } from './salon'

const CALLS = 2000
const CALLERS = 10

async function assertEditShowsOnBoth(one: Caller, other: Caller): Promise<void> {
  const priceAt = async (caller: Caller): Promise<number | undefined> =>
    (await caller.json<{ id: number; price: number }[]>('GET', '/api/services')).find(({ id }) => id === 1)
      ?.price
  await priceAt(other)
  await other.send('GET', '/en')
  const service = await one.json<object>('GET', '/api/admin/services/1')
  await one.json('PUT', '/api/admin/services/1', { ...service, price: 4321 })
  assert.equal(await priceAt(other), 4321)
  assert.match((await other.send('GET', '/en')).bytes.toString(), /4,321/)
}

export const twoInstances: Trial = async (salon) => {
  const [first, second] = await Promise.all([salon.start(), salon.start()])
  const one = await signInOwner(first.port)
  const other = one.at(second.port)
  await other.json('POST', '/api/admin/therapists', { name: 'Sample' })
  await assertEditShowsOnBoth(one, other)

  const [random, nextGuest] = [seededRandom(4), guestStream(7)]
  const booked: { id: number; email: string }[] = []
  const done = { booked: 0, moved: 0, cancelled: 0, revived: 0, refused: 0 }

  async function act(caller: Caller, deed: keyof typeof done): Promise<Reply> {
    const wish = nextGuest()
    if (deed === 'booked') {
      const reply = await request(caller, wish)
      if (reply.status < 300)
        booked.push({ id: bodyOf<{ bookingId: number }>(reply).bookingId, email: wish.email })
      return reply
    }
    const status = deed === 'cancelled' ? 'cancelled' : 'confirmed'
    const change = deed === 'moved' ? { date: wish.date, time: wish.time } : { status }
    return caller.send('PUT', `/api/admin/bookings/${random.pick(booked).id}`, change)
  }

  await inParallel(CALLERS, async (index) => {
    for (let call = 0; call < CALLS / CALLERS; call++) {
      const deed =
        booked.length < 5 ? 'booked' : random.pick(['booked', 'moved', 'cancelled', 'revived'] as const)
      const { status } = await act(index % 2 === 0 ? one : other, deed)
      assert.ok(status < 300 || status === 409, `A call got ${status}.`)
      done[status === 409 ? 'refused' : deed]++
      // Check the bookings along the way, since a later cancellation would hide an overlap.
      if (index === 0 && call % 5 === 0) await assertSoundLedger(salon, [])
    }
  })
  await assertSoundLedger(
    salon,
    booked.map(({ email }) => email),
  )

  const copy = one.copy()
  await other.json('POST', '/api/auth/logout')
  assert.equal((await copy.send('GET', '/api/auth/me')).status, 401)
  return Object.entries(done)
    .map(([deed, count]) => `${count} ${deed}`)
    .join(', ')
}
