import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { idParams, versionQuery } from '@/lib/platform/validation/fields'
import { departure, therapistRecord, therapistUpdate } from '@/lib/salon/team/schemas'
import { removeTherapist } from '@/lib/salon/team/server/remove-therapist'
import { updateTherapist } from '@/lib/salon/team/server/save-therapist'

export const PUT = route({
  summary: 'Change a therapist, or bring her back',
  access: 'team:write',
  params: idParams,
  body: therapistUpdate,
  reply: therapistRecord.extend(withAffected),
  errors: ['stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => updateTherapist(params.id, body, { user, now })),
})

export const DELETE = route({
  summary: 'Take a therapist off the team',
  description: 'One with bookings in her history is kept as inactive; one without is deleted.',
  access: 'team:write',
  params: idParams,
  query: versionQuery,
  reply: departure.extend(withAffected),
  errors: ['stale'],
  handler: ({ params, query, user, now, locale }) =>
    reportAffected({ now, locale }, () => removeTherapist(params.id, query.version, { user, now })),
})
