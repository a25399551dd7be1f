import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { mailQuery, mailRecord } from '@/lib/messaging/outbox/schemas'
import { listMail } from '@/lib/messaging/outbox/server/read-outbox'
import { PAGE_HEADERS, pageReply } from '@/lib/platform/http/page'

export const GET = route({
  summary: 'The outbox, newest first',
  access: 'outbox:read',
  query: mailQuery,
  reply: z.array(mailRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, now, replyHeaders }) => pageReply(await listMail(query, now), replyHeaders),
})
