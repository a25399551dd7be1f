import { route } from '@/lib/api/server/route'
import { findMoveDays } from '@/lib/bookings/guest/server/find-move-days'
import { TOKEN_HEADER_MEANING, visitToken } from '@/lib/bookings/guest/server/open-visit'
import { availabilityReply, daysQuery } from '@/lib/bookings/requests/schemas'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { countCostlyCall } from '@/lib/platform/http/server/costly-calls'

export const GET = route({
  summary: 'The times to which a guest may move her own visit',
  access: 'public',
  requestHeaders: TOKEN_HEADER_MEANING,
  query: daysQuery,
  reply: availabilityReply,
  errors: ['not_found', 'conflict', 'rate_limited'],
  async handler({ request, query, now }) {
    countCostlyCall('looking', callerAddress(request))
    return { days: await findMoveDays(visitToken(request), query, now) }
  },
})
