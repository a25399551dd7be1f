import { insertBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { visitSpan } from '@/lib/bookings/core/server/line-terms'
import type { Contact } from '@/lib/bookings/core/server/match-client'
import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { DISCOUNT_PERCENT, type Tier } from '@/lib/bookings/core/tiers'
import { insertRows } from '@/lib/platform/db/insert-rows'
import { write } from '@/lib/platform/db/write'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import type { Random } from '../random'
import type { SampleVisit } from './plan-visits'

const BATCH_SIZE = 10_000
const MEMBERS: Tier[] = ['gold', 'silver', 'gold', 'silver', 'silver', 'gold', 'silver', 'silver']

interface StoredClient extends Contact {
  clientId: number
  discountPercent: number
}

async function storeClients(clients: Contact[], createdAt: Date): Promise<StoredClient[]> {
  const data = clients.map((client) => ({ ...client, ...searchColumns(client), createdAt }))
  const ids = await write((tx) => insertRows(tx, 'Client', data))
  const memberships = MEMBERS.map((tier, index) => ({
    tier,
    clientId: ids[index] ?? 0,
    number: String(1001 + index),
    createdAt,
  }))
  await write((tx) => tx.membership.createMany({ data: memberships }))
  return clients.map((row, index) => {
    const tier = MEMBERS[index]
    return { ...row, clientId: ids[index] ?? 0, discountPercent: tier ? DISCOUNT_PERCENT[tier] : 0 }
  })
}

/** Stores the planned visits in batches, so that no transaction holds the lock for long. */
export async function storeHistory(
  samples: Contact[],
  visits: SampleVisit[],
  random: Random,
  now: Date,
): Promise<void> {
  const clients = await storeClients(samples, visits[0]?.createdAt ?? now)
  const members = clients.slice(0, MEMBERS.length)
  const taken = new Set<string>()
  /** Picks a client who has no other visit on that day. Members are picked more often. */
  function visitor(startsAt: Date): StoredClient {
    const client = random.pick(random.chance(0.04) ? members : clients)
    const key = `${client.clientId} ${startsAt.toISOString().slice(0, 10)}`
    if (taken.has(key)) return visitor(startsAt)
    taken.add(key)
    return client
  }

  for await (const batch of inChunks(visits, BATCH_SIZE)) {
    const bookings = batch.map(({ lines, status, cancelReason, source, createdAt }) => ({
      columns: { ...visitor(visitSpan(lines).startsAt), status, cancelReason, source, createdAt },
      lines,
    }))
    await write((tx) => insertBookings(tx, { user: null, now }, bookings))
  }
}
