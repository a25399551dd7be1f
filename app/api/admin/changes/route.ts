import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { changeRecord, changesQuery } from '@/lib/changes/schemas'
import { listChanges } from '@/lib/changes/server/list-changes'

export const GET = route({
  summary: 'The change log, newest first',
  access: 'admin',
  query: changesQuery,
  reply: z.array(changeRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, replyHeaders }) => pageReply(await listChanges(query), replyHeaders),
})
