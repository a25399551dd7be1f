import { route } from '@/lib/api/server/route'
import { calendarParams } from '@/lib/calendar/schemas'
import { calendarReply } from '@/lib/calendar/server/calendar-parts'
import { readVisitCalendar } from '@/lib/manage/server/read-visit-calendar'

export const GET = route({
  summary: "A guest's own visit as a calendar file",
  description: 'The address is `calendarPath` in `GET /api/visit`.',
  access: 'public',
  params: calendarParams,
  replyType: 'text/calendar',
  errors: ['not_found'],
  async handler({ params, now, replyHeaders }) {
    const { filename, content } = await readVisitCalendar(params.token, now)
    // Inline, so that a phone offers to add the event instead of saving a file.
    replyHeaders.set('Content-Disposition', `inline; filename="${filename}"`)
    return calendarReply(content, replyHeaders)
  },
})
