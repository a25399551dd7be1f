import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { mailQuery, mailRecord } from '@/lib/mail/schemas'
import { listMail } from '@/lib/mail/server/read-outbox'

export const GET = route({
  summary: 'The outbox, newest first',
  access: 'staff',
  query: mailQuery,
  reply: z.array(mailRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, replyHeaders }) => pageReply(await listMail(query), replyHeaders),
})
