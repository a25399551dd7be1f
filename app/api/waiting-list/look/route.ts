import { route } from '@/lib/api/server/route'
import { lookRequest, waitingView } from '@/lib/bookings/waiting-list/schemas'
import { viewEntry } from '@/lib/bookings/waiting-list/server/view-entry'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { countCostlyCall } from '@/lib/platform/http/server/costly-calls'

export const POST = route({
  summary: "A waiting guest's entry, and whether the time in her link is free",
  description: 'Changes nothing. It is a POST to keep the token out of addresses.',
  access: 'public',
  body: lookRequest,
  reply: waitingView,
  errors: ['not_found', 'rate_limited'],
  handler({ request, body, locale, now }) {
    countCostlyCall('looking', callerAddress(request))
    return viewEntry(body, locale, now)
  },
})
