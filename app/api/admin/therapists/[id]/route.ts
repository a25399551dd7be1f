import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { departure, savedTherapist, therapistUpdate } from '@/lib/team/schemas'
import { removeTherapist } from '@/lib/team/server/remove-therapist'
import { updateTherapist } from '@/lib/team/server/save-therapist'
import { idParams, versionQuery } from '@/lib/validation/fields'

export const PUT = route({
  summary: 'Change a therapist, or bring her back',
  access: 'admin',
  params: idParams,
  body: therapistUpdate,
  reply: savedTherapist,
  errors: ['stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => updateTherapist(params.id, body, { user, now })),
})

export const DELETE = route({
  summary: 'Take a therapist off the team',
  description: 'One with bookings in her history is kept as inactive; one without is deleted.',
  access: 'admin',
  params: idParams,
  query: versionQuery,
  reply: departure,
  errors: ['stale'],
  handler: ({ params, query, user, now, locale }) =>
    reportAffected({ now, locale }, () => removeTherapist(params.id, query.version, { user, now })),
})
