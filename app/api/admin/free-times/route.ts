import { route } from '@/lib/api/server/route'
import { freeTimesQuery, freeTimesReply } from '@/lib/bookings/desk/schemas'
import { findDeskTimes } from '@/lib/bookings/desk/server/find-desk-times'

export const GET = route({
  summary: "A day's free times, without notice or horizon",
  access: 'bookings:read',
  query: freeTimesQuery,
  reply: freeTimesReply,
  errors: ['not_found'],
  handler: ({ query, now }) => findDeskTimes(query, now),
})
