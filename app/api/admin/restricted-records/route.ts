import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { restrictedQuery, restrictedRecord } from '@/lib/privacy/schemas'
import { listRestricted } from '@/lib/privacy/server/restricted-records'

export const GET = route({
  summary: 'The consultation records of erased clients, without their content',
  access: 'admin',
  query: restrictedQuery,
  reply: z.array(restrictedRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, replyHeaders }) => pageReply(await listRestricted(query), replyHeaders),
})
