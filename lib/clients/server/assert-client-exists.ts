import { found } from '@/lib/api/errors'
import { read } from '@/lib/db/read'

/** An erased client counts as missing. */
export async function assertClientExists(id: number): Promise<void> {
  found(await read.client.findUnique({ where: { id, erasedAt: null }, select: { id: true } }))
}
