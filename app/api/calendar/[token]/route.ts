import { route } from '@/lib/api/server/route'
import { calendarParams } from '@/lib/calendar/schemas'
import { calendarReply } from '@/lib/calendar/server/calendar-parts'
import { readFeed } from '@/lib/calendar/server/read-feed'

export const GET = route({
  summary: "A therapist's appointments, for a calendar app to subscribe to",
  access: 'public',
  params: calendarParams,
  replyType: 'text/calendar',
  errors: ['not_found'],
  handler: async ({ params, now, replyHeaders }) =>
    calendarReply(await readFeed(params.token, now), replyHeaders),
})
