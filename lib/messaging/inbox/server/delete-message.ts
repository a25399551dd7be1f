import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'

export async function deleteMessage(id: number): Promise<void> {
  const { count } = await write((tx) => tx.contactMessage.deleteMany({ where: { id } }))
  if (count === 0) throw new AppError('not_found')
}
