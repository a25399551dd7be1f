import { route } from '@/lib/api/server/route'
import { reportAffected } from '@/lib/booking/server/report-affected'
import { exceptionParams, exceptionRequest, savedTherapist } from '@/lib/team/schemas'
import { setException } from '@/lib/team/server/set-exception'
import { versionQuery } from '@/lib/validation/fields'

export const PUT = route({
  summary: "Replace a therapist's shifts on one date",
  access: 'admin',
  params: exceptionParams,
  body: exceptionRequest,
  reply: savedTherapist,
  errors: ['stale'],
  handler: ({ params, body, user, now, locale }) =>
    reportAffected({ now, locale }, () => setException({ ...params, ...body }, { user, now })),
})

export const DELETE = route({
  summary: "Return a date to a therapist's usual shifts",
  access: 'admin',
  params: exceptionParams,
  query: versionQuery,
  reply: savedTherapist,
  errors: ['stale'],
  handler: ({ params, query, user, now, locale }) =>
    reportAffected({ now, locale }, () => setException({ ...params, ...query, ranges: null }, { user, now })),
})
