import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { restrictedQuery, restrictedRecord } from '@/lib/clients/privacy/schemas'
import { listRestricted } from '@/lib/clients/privacy/server/restricted-records'
import { PAGE_HEADERS, pageReply } from '@/lib/platform/http/page'

export const GET = route({
  summary: 'The consultation records of erased clients, without their content',
  access: 'privacy:manage',
  query: restrictedQuery,
  reply: z.array(restrictedRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, replyHeaders }) => pageReply(await listRestricted(query), replyHeaders),
})
