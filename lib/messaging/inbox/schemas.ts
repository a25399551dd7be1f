import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { locale, paging } from '@/lib/platform/validation/fields'

export const messagesQuery = z.object({
  limit: paging.limit,
  offset: paging.offset,
  status: z
    .enum(['all', 'unread', 'open', 'handled'])
    .default('all')
    .meta({ description: '`open` is all that is not handled, read or not.' }),
})
export type MessagesQuery = z.output<typeof messagesQuery>

export const messageUpdate = z
  .object({
    isRead: z.boolean().optional().meta({ description: 'Marking it unread also reopens it.' }),
    isHandled: z.boolean().optional().meta({ description: 'A handled message counts as read.' }),
  })
  .refine(({ isRead, isHandled }) => (isRead ?? isHandled) !== undefined, {
    path: ['isRead'],
    error: phrase('validation.required'),
  })
export type MessageUpdate = z.output<typeof messageUpdate>

export const messageRecord = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  message: z.string(),
  locale,
  isRead: z.boolean(),
  isHandled: z.boolean(),
  createdAt: z.iso.datetime(),
})
export type Message = z.output<typeof messageRecord>
