import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { changeRecord, changesPaging } from '@/lib/changes/schemas'
import { listBookingChanges } from '@/lib/changes/server/list-changes'
import { idParams } from '@/lib/validation/fields'

export const GET = route({
  summary: "A booking's history, newest first",
  access: 'staff',
  params: idParams,
  query: changesPaging,
  reply: z.array(changeRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ params, query, replyHeaders }) =>
    pageReply(await listBookingChanges(params.id, query), replyHeaders),
})
