import { refreshBookingSearch } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { read } from '@/lib/platform/db/read'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { fold, FOLD_VERSION } from '@/lib/platform/text/fold'

/** The clients of one transaction. A large salon's would together exceed its time limit. */
const BATCH_SIZE = 250

/** Refreshes the clients after this id, with their aliases and bookings. Returns the last id, if there was any. */
async function refreshClients(tx: Transaction, afterId: number): Promise<number | undefined> {
  const clients = await tx.client.findMany({
    where: { id: { gt: afterId }, erasedAt: null },
    include: { aliases: { orderBy: { id: 'asc' } } },
    orderBy: { id: 'asc' },
    take: BATCH_SIZE,
  })
  for (const client of clients) {
    const data = searchColumns(client, client.aliases)
    if (data.foldedName !== client.foldedName || data.searchText !== client.searchText)
      await tx.client.update({ where: { id: client.id }, data })
    for (const { id, name, foldedName } of client.aliases) {
      if (fold(name) !== foldedName)
        await tx.clientAlias.update({ where: { id }, data: { foldedName: fold(name) } })
    }
  }
  await refreshBookingSearch(tx, { clientId: { in: clients.map(({ id }) => id) } })
  return clients.at(-1)?.id
}

/**
 * Writes `foldedName` and `searchText` anew if another release has folded them, which no migration can do in SQL.
 * The version is stored last, so an interrupted run is repeated at the next start.
 */
export async function refreshSearchColumns(): Promise<void> {
  if (!(await read.salon.count({ where: { foldVersion: { not: FOLD_VERSION } } }))) return
  let lastId: number | undefined = 0
  while (lastId !== undefined) {
    const afterId: number = lastId
    lastId = await write((tx) => refreshClients(tx, afterId))
  }
  await write(async (tx) => {
    for (const { id, name, foldedName } of await tx.waitingEntry.findMany()) {
      if (fold(name) !== foldedName)
        await tx.waitingEntry.update({ where: { id }, data: { foldedName: fold(name) } })
    }
    await tx.salon.updateMany({ data: { foldVersion: FOLD_VERSION } })
  })
}
