import { route } from '@/lib/api/server/route'
import { declineReply, declineRequest } from '@/lib/bookings/requests/flag-schemas'
import { declineRequests } from '@/lib/bookings/requests/server/decline-requests'

export const POST = route({
  summary: 'Decline several pending requests at once',
  access: 'bookings:write',
  body: declineRequest,
  reply: declineReply,
  handler: ({ body, user, now }) => declineRequests(body, { user, now }),
})
