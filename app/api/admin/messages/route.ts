import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { messageRecord, messagesQuery } from '@/lib/messaging/inbox/schemas'
import { listMessages } from '@/lib/messaging/inbox/server/list-messages'
import { PAGE_HEADERS, pageReply } from '@/lib/platform/http/page'

export const GET = route({
  summary: 'Messages from the contact form',
  access: 'inbox:read',
  query: messagesQuery,
  reply: z.array(messageRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, replyHeaders }) => pageReply(await listMessages(query), replyHeaders),
})
