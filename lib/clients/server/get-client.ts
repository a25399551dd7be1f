import { found } from '@/lib/api/errors'
import { read } from '@/lib/db/read'
import type { Reader } from '@/lib/db/types'
import type { Client } from '../schemas'
import { presentClients } from './present-clients'

export async function getClient(id: number, now: Date, db: Reader = read): Promise<Client> {
  const [client] = await presentClients(db, await db.client.findMany({ where: { id } }), now)
  return found(client)
}
