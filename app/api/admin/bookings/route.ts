import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { bookingRecord, bookingsQuery } from '@/lib/booking/admin-schemas'
import { listBookings } from '@/lib/booking/server/list-bookings'

export const GET = route({
  summary: 'Bookings, searched by name, e-mail or phone',
  access: 'staff',
  query: bookingsQuery,
  reply: z.array(bookingRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, locale, replyHeaders }) =>
    pageReply(await listBookings(query, locale), replyHeaders),
})
