import { route } from '@/lib/api/server/route'
import { courseRecord } from '@/lib/bookings/courses/schemas'
import { planCourse } from '@/lib/bookings/courses/server/plan-course'
import { proposeVisits } from '@/lib/bookings/courses/server/propose-visits'
import { proposalQuery, proposalReply, visitsPlan } from '@/lib/bookings/plans/schemas'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: "Free times for a course's remaining visits",
  access: 'courses:read',
  params: idParams,
  query: proposalQuery,
  reply: proposalReply,
  handler: ({ params, query, now }) => proposeVisits(params.id, query, now),
})

export const POST = route({
  summary: "Book a course's visits, all or nothing",
  description: 'A refusal names each row that is not free in `fields`, as `visits.<index>.time`.',
  access: 'courses:write',
  params: idParams,
  body: visitsPlan,
  reply: courseRecord,
  status: 201,
  errors: ['time_not_free', 'conflict', 'stale'],
  handler: ({ params, body, user, now, locale }) => planCourse(params.id, body, { user, now }, locale),
})
