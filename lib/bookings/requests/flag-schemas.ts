import { z } from 'zod'
import { id } from '@/lib/platform/validation/fields'

export const REQUEST_FLAGS = ['many', 'unanswered', 'past', 'double'] as const
export type RequestFlag = (typeof REQUEST_FLAGS)[number]

export const MAX_DECLINED_AT_ONCE = 200

export const declineRequest = z.object({
  ids: z.array(id).min(1).max(MAX_DECLINED_AT_ONCE),
  notify: z.boolean().default(true).meta({ description: 'Whether the senders are told by mail.' }),
})
export type DeclineRequest = z.output<typeof declineRequest>

export const declineReply = z.object({
  declinedIds: z.array(z.int()),
  skippedIds: z.array(z.int()).meta({ description: 'No longer pending, or unknown, and so left alone.' }),
})
export type Declined = z.output<typeof declineReply>
