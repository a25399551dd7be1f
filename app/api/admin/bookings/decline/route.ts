import { route } from '@/lib/api/server/route'
import { declineReply, declineRequest } from '@/lib/junk/schemas'
import { declineRequests } from '@/lib/junk/server/decline-requests'

export const POST = route({
  summary: 'Decline several pending requests at once',
  access: 'staff',
  body: declineRequest,
  reply: declineReply,
  handler: ({ body, user, now }) => declineRequests(body, { user, now }),
})
