import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { holidayParams, holidayRecord, holidayUpdate } from '@/lib/salon/hours/schemas'
import { setHoliday } from '@/lib/salon/hours/server/set-holiday'

export const PUT = route({
  summary: 'Open the salon on a public holiday, or close it again',
  access: 'hours:write',
  params: holidayParams,
  body: holidayUpdate,
  reply: holidayRecord.extend(withAffected),
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => setHoliday(params.date, body.isOpen, { user, now }, locale)),
})
