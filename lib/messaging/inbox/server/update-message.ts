import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import type { Message, MessageUpdate } from '../schemas'
import { presentMessage } from './present-message'

/** Updates a message. A handled one is always read too, so that the badge counts only what the open list shows. */
export function updateMessage(id: number, update: MessageUpdate, now: Date): Promise<Message> {
  return write(async (tx) => {
    const { readAt, handledAt } = found(await tx.contactMessage.findUnique({ where: { id } }))
    const isHandled = update.isHandled ?? (handledAt !== null && update.isRead !== false)
    const isRead = isHandled || (update.isRead ?? readAt !== null)
    const data = { readAt: isRead ? (readAt ?? now) : null, handledAt: isHandled ? (handledAt ?? now) : null }
    return presentMessage(await tx.contactMessage.update({ where: { id }, data }))
  })
}
