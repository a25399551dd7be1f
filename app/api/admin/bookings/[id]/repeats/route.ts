import { route } from '@/lib/api/server/route'
import { proposalReply, visitsPlan } from '@/lib/bookings/plans/schemas'
import { repeatsQuery, seriesReply } from '@/lib/bookings/repeats/schemas'
import { planRepeats, proposeRepeats } from '@/lib/bookings/repeats/server/plan-repeats'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'Free times for repeating a booking every so many weeks',
  access: 'bookings:read',
  params: idParams,
  query: repeatsQuery,
  reply: proposalReply,
  handler: ({ params, query, now }) => proposeRepeats(params.id, query, now),
})

export const POST = route({
  summary: 'Book repeats of a booking, all or nothing',
  description:
    'A row without `therapistId` keeps the therapists; null takes anyone. A refusal names each row that is not free in `fields`, as `visits.<index>.time`.',
  access: 'bookings:write',
  params: idParams,
  body: visitsPlan,
  reply: seriesReply,
  status: 201,
  errors: ['time_not_free', 'conflict', 'stale'],
  handler: ({ params, body, user, now, locale }) => planRepeats(params.id, body, { user, now }, locale),
})
