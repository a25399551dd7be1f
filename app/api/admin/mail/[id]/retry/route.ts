import { route } from '@/lib/api/server/route'
import { mailRecord } from '@/lib/messaging/outbox/schemas'
import { retryMail } from '@/lib/messaging/outbox/server/steer-mail'
import { idParams } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Try a waiting or failed mail now',
  access: 'outbox:write',
  params: idParams,
  reply: mailRecord,
  errors: ['conflict'],
  handler: ({ params, now }) => retryMail(params.id, now),
})
