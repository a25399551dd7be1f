import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { specialHoursRecord, specialHoursRequest } from '@/lib/salon/hours/schemas'
import { listSpecialHours } from '@/lib/salon/hours/server/present-special-hours'
import { saveSpecialHours } from '@/lib/salon/hours/server/save-special-hours'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'Periods with special opening hours',
  access: 'hours:read',
  reply: z.array(specialHoursRecord),
  handler: async () => listSpecialHours(await loadSalon()),
})

export const POST = route({
  summary: 'Replace the opening hours for a range of dates',
  description: 'A range that overlaps another is refused.',
  access: 'hours:write',
  body: specialHoursRequest,
  reply: specialHoursRecord.extend(withAffected),
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now, locale }) =>
    reportAffected({ now, locale }, () => saveSpecialHours(undefined, body, { user, now })),
})
