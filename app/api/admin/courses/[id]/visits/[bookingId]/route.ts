import { route } from '@/lib/api/server/route'
import { courseRecord, visitParams } from '@/lib/bookings/courses/schemas'
import { attachVisit, detachVisit } from '@/lib/bookings/courses/server/course-visits'

export const PUT = route({
  summary: 'Count a booking towards a course',
  access: 'courses:write',
  params: visitParams,
  reply: courseRecord,
  errors: ['conflict'],
  handler: ({ params, user, now, locale }) => attachVisit(params.id, params.bookingId, { user, now }, locale),
})

export const DELETE = route({
  summary: 'Take a booking out of a course',
  description: 'It stays booked, at its single price.',
  access: 'courses:write',
  params: visitParams,
  reply: courseRecord,
  handler: ({ params, user, now, locale }) => detachVisit(params.id, params.bookingId, { user, now }, locale),
})
