import { found } from '@/lib/api/errors'
import { read } from '@/lib/db/read'
import type { Reader } from '@/lib/db/types'
import type { ClientDetails } from '../schemas'
import { presentClients } from './present-clients'

export async function getClient(id: number, now: Date, db: Reader = read): Promise<ClientDetails> {
  const [client] = await presentClients(db, await db.client.findMany({ where: { id, erasedAt: null } }), now)
  const aliases = await db.clientAlias.findMany({
    where: { clientId: id },
    select: { id: true, name: true, email: true, phone: true },
    orderBy: { id: 'asc' },
  })
  return { ...found(client), aliases }
}
