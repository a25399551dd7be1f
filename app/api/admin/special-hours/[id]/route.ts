import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { idParams, successReply, versionQuery } from '@/lib/platform/validation/fields'
import { specialHoursRecord, specialHoursRequest } from '@/lib/salon/hours/schemas'
import { deleteSpecialHours } from '@/lib/salon/hours/server/delete-special-hours'
import { saveSpecialHours } from '@/lib/salon/hours/server/save-special-hours'

export const PUT = route({
  summary: 'Change a period with special opening hours',
  access: 'hours:write',
  params: idParams,
  body: specialHoursRequest,
  reply: specialHoursRecord.extend(withAffected),
  errors: ['conflict', 'stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => saveSpecialHours(params.id, body, { user, now })),
})

export const DELETE = route({
  summary: 'Return a period to the usual opening hours',
  access: 'hours:write',
  params: idParams,
  query: versionQuery,
  reply: successReply.extend(withAffected),
  errors: ['stale'],
  handler: ({ params, query, user, now, locale }) =>
    reportAffected({ now, locale }, () => deleteSpecialHours(params.id, query.version, { user, now })),
})
