import { route } from '@/lib/api/server/route'
import { mailRecord } from '@/lib/messaging/outbox/schemas'
import { queueTestMail } from '@/lib/messaging/outbox/server/retry-notice'

export const POST = route({
  summary: 'Queue a test mail to your own address',
  access: 'settings:write',
  reply: mailRecord,
  status: 201,
  errors: ['conflict', 'rate_limited'],
  handler: ({ user, locale, now }) => queueTestMail(user, locale, now),
})
