import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { bookingRecord, bookingsQuery } from '@/lib/bookings/core/schemas'
import { markShortInterval } from '@/lib/bookings/courses/server/read-sessions'
import { deskBookingRequest } from '@/lib/bookings/desk/schemas'
import { createDeskBooking } from '@/lib/bookings/desk/server/create-desk-booking'
import { listBookings } from '@/lib/bookings/desk/server/list-bookings'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { PAGE_HEADERS, pageReply } from '@/lib/platform/http/page'

export const GET = route({
  summary: 'Bookings, searched by name, e-mail or phone',
  access: 'bookings:read',
  query: bookingsQuery,
  reply: z.array(bookingRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, locale, now, replyHeaders }) =>
    pageReply(await listBookings(query, locale, now), replyHeaders),
})

export const POST = route({
  summary: 'Enter a booking',
  description:
    'Notice, grid and horizon do not apply. A refusal names what is in the way in `reasons` and `conflicts`.',
  access: 'bookings:write',
  keepsOwnKey: true,
  body: deskBookingRequest,
  reply: bookingRecord,
  status: 201,
  errors: ['time_not_free'],
  handler: async ({ body, user, now, locale, request }) =>
    markShortInterval(
      await createDeskBooking(body, { user, now }, locale, request.headers.get(IDEMPOTENCY_HEADER)),
      now,
    ),
})
