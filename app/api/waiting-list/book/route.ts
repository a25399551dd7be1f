import { route } from '@/lib/api/server/route'
import { takeRequest, waitingView } from '@/lib/bookings/waiting-list/schemas'
import { takeTime } from '@/lib/bookings/waiting-list/server/take-time'
import { viewEntry } from '@/lib/bookings/waiting-list/server/view-entry'
import { callerAddress } from '@/lib/platform/http/server/caller'

export const POST = route({
  summary: 'Book a free time on one of the days that a guest waits for',
  description: 'An entry books once. When it is closed, the reply only says what became of it.',
  access: 'public',
  body: takeRequest,
  reply: waitingView,
  errors: ['not_found', 'time_not_free', 'conflict', 'price_raised', 'rate_limited', 'requests_paused'],
  async handler({ body, request, locale, now }) {
    await takeTime(body, { address: callerAddress(request), locale, now })
    return viewEntry(body, locale, now)
  },
})
