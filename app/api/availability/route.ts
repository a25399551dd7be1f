import { route } from '@/lib/api/server/route'
import { availabilityQuery, availabilityReply } from '@/lib/bookings/requests/schemas'
import { findFreeDays } from '@/lib/bookings/requests/server/find-free-days'

export const GET = route({
  summary: 'Free start times for up to 62 days, both ends included',
  access: 'public',
  query: availabilityQuery,
  reply: availabilityReply,
  handler: async ({ query, now }) => ({ days: await findFreeDays(query, now) }),
})
