import { AppError } from '@/lib/api/errors'
import { write } from '@/lib/db/write'

export async function deleteMessage(id: number): Promise<void> {
  const { count } = await write((tx) => tx.contactMessage.deleteMany({ where: { id } }))
  if (count === 0) throw new AppError('not_found')
}
