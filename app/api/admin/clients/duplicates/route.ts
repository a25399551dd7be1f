import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { duplicateRecord, duplicatesQuery } from '@/lib/clients/records/schemas'
import { listDuplicates } from '@/lib/clients/records/server/list-duplicates'
import { PAGE_HEADERS, pageReply } from '@/lib/platform/http/page'

export const GET = route({
  summary: 'Pairs of clients who may be one person, the surest first',
  access: 'contacts:read',
  query: duplicatesQuery,
  reply: z.array(duplicateRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, now, replyHeaders }) => pageReply(await listDuplicates(query, now), replyHeaders),
})
