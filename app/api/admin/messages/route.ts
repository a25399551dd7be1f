import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { messageRecord, messagesQuery } from '@/lib/inbox/schemas'
import { listMessages } from '@/lib/inbox/server/list-messages'

export const GET = route({
  summary: 'Messages from the contact form',
  access: 'staff',
  query: messagesQuery,
  reply: z.array(messageRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, replyHeaders }) => pageReply(await listMessages(query), replyHeaders),
})
