import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { treatmentNoteRecord } from '@/lib/consent/note-schemas'
import { listClientNotes } from '@/lib/consent/server/read-notes'
import { idParams, paging } from '@/lib/validation/fields'

export const GET = route({
  summary: "A client's treatment notes",
  access: 'staff',
  params: idParams,
  query: z.object({ limit: paging.limit, offset: paging.offset }),
  reply: z.array(treatmentNoteRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ params, query, locale, replyHeaders }) =>
    pageReply(await listClientNotes(params.id, query, locale), replyHeaders),
})
