import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import type { Page } from '@/lib/platform/http/page'
import { findPairs, type Identity, pairKey } from '../find-pairs'
import type { Duplicate, DuplicatesQuery } from '../schemas'
import { presentClients } from './present-clients'

const COMPARED = { foldedName: true, phone: true, email: true }

async function readIdentities(
  own?: Prisma.ClientWhereInput,
  merged?: Prisma.ClientAliasWhereInput,
): Promise<Identity[]> {
  const clients = await read.client.findMany({
    where: { ...own, erasedAt: null },
    select: { id: true, ...COMPARED },
    orderBy: { id: 'asc' },
  })
  const aliases = await read.clientAlias.findMany({ where: merged, select: { clientId: true, ...COMPARED } })
  return [...clients.map(({ id, ...details }) => ({ clientId: id, ...details })), ...aliases]
}

/** Reads a client's identities, and those that share a name, a number or an address with them. */
async function identitiesAround(clientId: number): Promise<Identity[]> {
  const hers = await readIdentities({ id: clientId }, { clientId })
  const among = (column: keyof typeof COMPARED): { in: string[] } => ({
    in: hers.flatMap((each) => each[column] ?? []),
  })
  const alike = {
    OR: [{ foldedName: among('foldedName') }, { phone: among('phone') }, { email: among('email') }],
  }
  return readIdentities(alike, alike)
}

export async function listDuplicates(
  { clientId, limit, offset }: DuplicatesQuery,
  now: Date,
): Promise<Page<Duplicate>> {
  const identities = await (clientId ? identitiesAround(clientId) : readIdentities())
  const distinct = new Set((await read.distinctClients.findMany()).map(pairKey))
  const pairs = findPairs(identities, clientId).filter((pair) => !distinct.has(pairKey(pair)))
  const shown = pairs.slice(offset, offset + limit)

  const ids = [...new Set(shown.flatMap(({ firstId, secondId }) => [firstId, secondId]))]
  const clients = await presentClients(read, await read.client.findMany({ where: { id: { in: ids } } }), now)
  const byId = new Map(clients.map((client) => [client.id, client]))
  const items = shown.flatMap(({ firstId, secondId, likeness }) => {
    const [first, second] = [byId.get(firstId), byId.get(secondId)]
    // One of the two clients may have been merged away since the first read.
    return first && second ? { likeness, first, second } : []
  })
  return { items, total: pairs.length }
}
