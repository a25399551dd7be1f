import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { bookingRecord } from '@/lib/booking/admin-schemas'
import { visitsQuery } from '@/lib/clients/schemas'
import { listVisits } from '@/lib/clients/server/list-visits'
import { idParams } from '@/lib/validation/fields'

export const GET = route({
  summary: "A client's upcoming bookings, or her history",
  access: 'staff',
  params: idParams,
  query: visitsQuery,
  reply: z.array(bookingRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ params, query, now, locale, replyHeaders }) =>
    pageReply(await listVisits(params.id, query, now, locale), replyHeaders),
})
