import { route } from '@/lib/api/server/route'
import { withAffected } from '@/lib/bookings/affected/schemas'
import { reportAffected } from '@/lib/bookings/affected/server/report-affected'
import { versionQuery } from '@/lib/platform/validation/fields'
import { exceptionParams, exceptionRequest, therapistRecord } from '@/lib/salon/team/schemas'
import { setException } from '@/lib/salon/team/server/set-exception'

export const PUT = route({
  summary: "Replace a therapist's shifts on one date",
  access: 'team:write',
  params: exceptionParams,
  body: exceptionRequest,
  reply: therapistRecord.extend(withAffected),
  errors: ['stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => setException({ ...params, ...body }, { user, now })),
})

export const DELETE = route({
  summary: "Return a date to a therapist's usual shifts",
  access: 'team:write',
  params: exceptionParams,
  query: versionQuery,
  reply: therapistRecord.extend(withAffected),
  errors: ['stale'],
  handler: ({ params, query, user, now, locale }) =>
    reportAffected({ now, locale }, () => setException({ ...params, ...query, ranges: null }, { user, now })),
})
