import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'

/** Throws unless the client exists. An erased client counts as missing. */
export async function assertClientExists(id: number): Promise<void> {
  found(await read.client.findUnique({ where: { id, erasedAt: null }, select: { id: true } }))
}
