import { read } from '@/lib/platform/db/read'
import { type Page, totalIfLastPage } from '@/lib/platform/http/page'
import { searchFilter } from '@/lib/platform/text/search'
import type { Client, ClientsQuery } from '../schemas'
import { presentClients } from './present-clients'

/** Lists clients in order of their names. */
export async function listClients({ q, limit, offset }: ClientsQuery, now: Date): Promise<Page<Client>> {
  const where = { ...searchFilter(q), erasedAt: null }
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
