import { route } from '@/lib/api/server/route'
import { availabilityReply, daysQuery } from '@/lib/booking/schemas'
import { findMoveDays } from '@/lib/manage/server/find-move-days'
import { TOKEN_HEADER_MEANING, visitToken } from '@/lib/manage/server/open-visit'

export const GET = route({
  summary: 'The times to which a guest may move her own visit',
  access: 'public',
  requestHeaders: TOKEN_HEADER_MEANING,
  query: daysQuery,
  reply: availabilityReply,
  errors: ['not_found', 'conflict'],
  handler: async ({ request, query, now }) => ({ days: await findMoveDays(visitToken(request), query, now) }),
})
