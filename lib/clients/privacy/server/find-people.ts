import type { Reader, Rows } from '@/lib/platform/db/types'
import { distinct } from '@/lib/platform/lists/distinct'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { fold } from '@/lib/platform/text/fold'
import { detailsOf, type Person } from '../whose'
import { idsOf, queryByIds } from './query-by-ids'

/** A query names each address or number up to three times, and SQLite takes fewer than 1,000 values. */
const DETAILS_PER_QUERY = 300

export interface ClientPerson extends Person {
  client: Rows.Client
}

/** Reads clients with the names and details of their records, their aliases and their bookings. */
export async function readPeople(db: Reader, ids: number[]): Promise<ClientPerson[]> {
  const select = { name: true, email: true, phone: true }
  const rows = await queryByIds(distinct(ids), (id) =>
    db.client.findMany({
      where: { id, erasedAt: null },
      include: { aliases: { select }, bookings: { select } },
      orderBy: { id: 'asc' },
    }),
  )
  return rows.map(({ aliases, bookings, ...client }) => ({
    client,
    own: distinct([client, ...aliases].map(({ name }) => name)),
    used: distinct(bookings.map(({ name }) => name)),
    details: distinct([client.secondPhone, ...[client, ...aliases, ...bookings].flatMap(detailsOf)]),
  }))
}

/** Finds the clients who have given one of these addresses or numbers, or bear one of these names. */
export async function findPeople(
  db: Reader,
  details: string[],
  names: string[] = [],
): Promise<ClientPerson[]> {
  const select = { clientId: true }
  const named = { foldedName: { in: names.map(fold) } }
  const ids = idsOf(await db.client.findMany({ where: named, select: { id: true } }))
  const owned: { clientId: number | null }[] = await db.clientAlias.findMany({ where: named, select })
  for await (const some of inChunks(details, DETAILS_PER_QUERY)) {
    const OR = [{ email: { in: some } }, { phone: { in: some } }]
    const where = { OR: [...OR, { secondPhone: { in: some } }] }
    ids.push(...idsOf(await db.client.findMany({ where, select: { id: true } })))
    owned.push(...(await db.clientAlias.findMany({ where: { OR }, select })))
    owned.push(...(await db.booking.findMany({ where: { OR }, select, distinct: ['clientId'] })))
  }
  return readPeople(db, distinct([...ids, ...owned.map(({ clientId }) => clientId)]))
}
