import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { holidayParams, holidayUpdate, savedHoliday } from '@/lib/time-off/schemas'
import { setHoliday } from '@/lib/time-off/server/set-holiday'

export const PUT = route({
  summary: 'Open the salon on a public holiday, or close it again',
  access: 'admin',
  params: holidayParams,
  body: holidayUpdate,
  reply: savedHoliday,
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => setHoliday(params.date, body.isOpen, { user, now }, locale)),
})
