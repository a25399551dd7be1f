import { read } from '@/lib/platform/db/read'
import type { Reader } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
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
