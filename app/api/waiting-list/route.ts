import { IDEMPOTENCY_HEADER } from '@/lib/api/headers'
import { callerAddress } from '@/lib/api/server/caller'
import { route } from '@/lib/api/server/route'
import { joinedReply, waitingRequest } from '@/lib/waiting/schemas'
import { joinList } from '@/lib/waiting/server/join-list'

export const POST = route({
  summary: 'Join the waiting list',
  description: 'The same guest and visit again makes no second entry: its days are added to the first.',
  access: 'public',
  requestHeaders: { [IDEMPOTENCY_HEADER]: 'A random text, the same for each retry of one request.' },
  body: waitingRequest,
  reply: joinedReply,
  errors: ['conflict', 'rate_limited'],
  handler: ({ body, request, user, locale, now }) =>
    joinList(body, {
      user,
      now,
      locale,
      address: callerAddress(request),
      idempotencyKey: request.headers.get(IDEMPOTENCY_HEADER),
    }),
})
