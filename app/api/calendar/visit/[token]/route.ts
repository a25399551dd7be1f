import { route } from '@/lib/api/server/route'
import { calendarReply } from '@/lib/bookings/guest/server/calendar-parts'
import { readVisitCalendar } from '@/lib/bookings/guest/server/read-visit-calendar'
import { calendarParams } from '@/lib/messaging/calendar/schemas'

export const GET = route({
  summary: "A guest's own visit as a calendar file",
  description: 'The address is `calendarPath` in `GET /api/visit`.',
  access: 'public',
  params: calendarParams,
  replyType: 'text/calendar',
  errors: ['not_found'],
  async handler({ params, now, replyHeaders }) {
    const { filename, content } = await readVisitCalendar(params.token, now)
    // Send the file inline, so that a phone offers to add the event instead of saving it.
    replyHeaders.set('Content-Disposition', `inline; filename="${filename}"`)
    return calendarReply(content, replyHeaders)
  },
})
