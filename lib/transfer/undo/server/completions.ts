import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import type { Rows, Transaction } from '@/lib/platform/db/types'

/** What an import may add to a client's record. */
export type Details = Pick<
  Rows.Client,
  'phone' | 'secondPhone' | 'email' | 'instagram' | 'birthday' | 'alert' | 'isBlocked' | 'notes'
>
type Filled = Partial<Details>

/** Writes some of a client's details, and returns her new version. */
export async function writeDetails(tx: Transaction, client: Rows.Client, details: Filled): Promise<number> {
  const aliases = await tx.clientAlias.findMany({ where: { clientId: client.id } })
  const data = { ...details, ...searchColumns({ ...client, ...details }, aliases), version: { increment: 1 } }
  return (await tx.client.update({ where: { id: client.id }, data, select: { version: true } })).version
}

/** An import only ever adds to a field, so its length is enough to restore it, and no copy of her data is kept. */
export function lengthsBefore(client: Filled, added: Filled): Record<string, number> {
  const fields = Object.keys(added) as (keyof Filled)[]
  return Object.fromEntries(fields.map((field) => [field, `${client[field] || ''}`.length]))
}

function asBefore(client: Rows.Client, field: string, length: number): Filled[keyof Filled] {
  if (field === 'notes' || field === 'alert') return client[field].slice(0, length)
  if (field === 'isBlocked') return false
  // A birthday that was there had only lacked its year.
  return field === 'birthday' && length > 0 ? `-${client.birthday?.slice(-6)}` : null
}

/** Takes back what an import added to a client whom nobody has edited since. */
export async function takeBackCompletion(
  tx: Transaction,
  client: Rows.Client,
  former: unknown,
): Promise<void> {
  const lengths = Object.entries(former as Record<string, number>)
  const details = Object.fromEntries(
    lengths.map(([field, length]) => [field, asBefore(client, field, length)]),
  )
  await writeDetails(tx, client, details)
  // She is again as she was two versions ago, so the earlier imports' stamps move along and can be undone too.
  const entries = await tx.importedRecord.findMany({ where: { entity: 'client', recordId: client.id } })
  for (const { id, stamp } of entries.filter(({ stamp }) => stamp && Number(stamp) < client.version))
    await tx.importedRecord.update({ where: { id }, data: { stamp: String(Number(stamp) + 2) } })
}
