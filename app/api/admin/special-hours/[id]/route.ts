import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { deletedSpecialHours, savedSpecialHours, specialHoursRequest } from '@/lib/time-off/schemas'
import { deleteSpecialHours } from '@/lib/time-off/server/delete-special-hours'
import { saveSpecialHours } from '@/lib/time-off/server/save-special-hours'
import { idParams, versionQuery } from '@/lib/validation/fields'

export const PUT = route({
  summary: 'Change a period with special opening hours',
  access: 'admin',
  params: idParams,
  body: specialHoursRequest,
  reply: savedSpecialHours,
  errors: ['conflict', 'stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => saveSpecialHours(params.id, body, { user, now })),
})

export const DELETE = route({
  summary: 'Return a period to the usual opening hours',
  access: 'admin',
  params: idParams,
  query: versionQuery,
  reply: deletedSpecialHours,
  errors: ['stale'],
  handler: ({ params, query, user, now, locale }) =>
    reportAffected({ now, locale }, () => deleteSpecialHours(params.id, query.version, { user, now })),
})
