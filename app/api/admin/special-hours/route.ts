import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { savedSpecialHours, specialHoursRecord, specialHoursRequest } from '@/lib/time-off/schemas'
import { listSpecialHours } from '@/lib/time-off/server/present-special-hours'
import { saveSpecialHours } from '@/lib/time-off/server/save-special-hours'

export const GET = route({
  summary: 'Periods with special opening hours',
  access: 'staff',
  reply: z.array(specialHoursRecord),
  handler: async () => listSpecialHours(await loadSalon()),
})

export const POST = route({
  summary: 'Replace the opening hours for a range of dates',
  description: 'A range that overlaps another is refused.',
  access: 'admin',
  body: specialHoursRequest,
  reply: savedSpecialHours,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now, locale }) =>
    reportAffected({ now, locale }, () => saveSpecialHours(undefined, body, { user, now })),
})
