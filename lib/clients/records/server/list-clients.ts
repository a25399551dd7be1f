import { reachedBy } from '@/lib/bookings/core/server/match-client'
import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import { type Page, totalIfLastPage } from '@/lib/platform/http/page'
import { readPhone } from '@/lib/platform/text/read-phone'
import { searchFilter } from '@/lib/platform/text/search'
import { normalizeEmail } from '@/lib/platform/validation/fields'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Client, ClientsQuery } from '../schemas'
import { presentClients } from './present-clients'

/** The condition for a number and an address as staff have typed them. One that cannot be read matches nobody. */
async function contactFilter({ phone, email }: ClientsQuery): Promise<Prisma.ClientWhereInput> {
  if (phone === undefined && email === undefined) return {}
  const { phoneRegion } = (await loadSalon()).settings
  return reachedBy(read, {
    phone: readPhone(phone ?? '', phoneRegion).number ?? null,
    email: normalizeEmail(email ?? ''),
  })
}

/** Lists clients in order of their names. */
export async function listClients(query: ClientsQuery, now: Date): Promise<Page<Client>> {
  const { q, limit, offset } = query
  const where = { ...searchFilter(q), ...(await contactFilter(query)), erasedAt: null }
  const rows = await read.client.findMany({
    where,
    orderBy: [{ foldedName: 'asc' }, { id: 'asc' }],
    take: limit,
    skip: offset,
  })
  return {
    items: await presentClients(read, rows, now),
    total: totalIfLastPage(rows, limit, offset) ?? (await read.client.count({ where })),
  }
}
