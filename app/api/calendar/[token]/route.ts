import { route } from '@/lib/api/server/route'
import { calendarReply } from '@/lib/bookings/guest/server/calendar-parts'
import { calendarParams } from '@/lib/messaging/calendar/schemas'
import { readFeed } from '@/lib/messaging/calendar/server/read-feed'

export const GET = route({
  summary: "A therapist's appointments, for a calendar app to subscribe to",
  access: 'public',
  params: calendarParams,
  replyType: 'text/calendar',
  errors: ['not_found'],
  handler: async ({ params, now, replyHeaders }) =>
    calendarReply(await readFeed(params.token, now), replyHeaders),
})
