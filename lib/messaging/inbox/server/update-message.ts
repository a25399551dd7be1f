import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import type { Message, MessageUpdate } from '../schemas'
import { presentMessage } from './present-message'

/** A handled message is always a read one, so the badge never counts what the open list does not show. */
export function updateMessage(id: number, update: MessageUpdate, now: Date): Promise<Message> {
  return write(async (tx) => {
    const { readAt, handledAt } = found(await tx.contactMessage.findUnique({ where: { id } }))
    const isHandled = update.isHandled ?? (handledAt !== null && update.isRead !== false)
    const isRead = isHandled || (update.isRead ?? readAt !== null)
    const data = { readAt: isRead ? (readAt ?? now) : null, handledAt: isHandled ? (handledAt ?? now) : null }
    return presentMessage(await tx.contactMessage.update({ where: { id }, data }))
  })
}
