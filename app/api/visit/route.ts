import { route } from '@/lib/api/server/route'
import { ownVisit, visitMove } from '@/lib/bookings/guest/schemas'
import { cancelVisit } from '@/lib/bookings/guest/server/cancel-visit'
import { moveVisit } from '@/lib/bookings/guest/server/move-visit'
import { TOKEN_HEADER_MEANING, visitToken } from '@/lib/bookings/guest/server/open-visit'
import { showVisit } from '@/lib/bookings/guest/server/show-visit'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { countCostlyCall } from '@/lib/platform/http/server/costly-calls'

const PAST_CUTOFF = "Past the cut-off, a 409 carries the salon's `phone` and `whatsapp`."

export const GET = route({
  summary: "A guest's own visit",
  description: 'A link that is wrong, or whose visit is over, gets 404.',
  access: 'public',
  requestHeaders: TOKEN_HEADER_MEANING,
  reply: ownVisit,
  errors: ['not_found'],
  handler: ({ request, locale, now }) => showVisit(visitToken(request), locale, now),
})

export const PUT = route({
  summary: 'Move her own visit',
  description: PAST_CUTOFF,
  access: 'public',
  requestHeaders: TOKEN_HEADER_MEANING,
  body: visitMove,
  reply: ownVisit,
  errors: ['not_found', 'conflict', 'time_not_free', 'rate_limited'],
  async handler({ request, body, locale, now }) {
    countCostlyCall('booking', callerAddress(request))
    await moveVisit(visitToken(request), body, now)
    return showVisit(visitToken(request), locale, now)
  },
})

export const DELETE = route({
  summary: 'Cancel her own visit',
  description: PAST_CUTOFF,
  access: 'public',
  requestHeaders: TOKEN_HEADER_MEANING,
  reply: ownVisit,
  errors: ['not_found', 'conflict', 'rate_limited'],
  async handler({ request, locale, now }) {
    await cancelVisit(visitToken(request), now)
    return showVisit(visitToken(request), locale, now)
  },
})
