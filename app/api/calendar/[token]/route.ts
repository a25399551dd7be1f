import { route } from '@/lib/api/server/route'
import { feedParams } from '@/lib/calendar/schemas'
import { CALENDAR_TYPE } from '@/lib/calendar/server/calendar-parts'
import { readFeed } from '@/lib/calendar/server/read-feed'

export const GET = route({
  summary: "A therapist's appointments, for a calendar app to subscribe to",
  access: 'public',
  params: feedParams,
  replyType: 'text/calendar',
  errors: ['not_found'],
  async handler({ params, now, replyHeaders }) {
    replyHeaders.set('Content-Type', CALENDAR_TYPE)
    replyHeaders.set('X-Robots-Tag', 'noindex')
    return new Response(await readFeed(params.token, now), { headers: replyHeaders })
  },
})
