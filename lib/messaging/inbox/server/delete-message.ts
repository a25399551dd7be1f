import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'

export function deleteMessage(id: number): Promise<void> {
  return write(async (tx) => {
    const { count } = await tx.contactMessage.deleteMany({ where: { id } })
    if (count === 0) throw new AppError('not_found')
  })
}
