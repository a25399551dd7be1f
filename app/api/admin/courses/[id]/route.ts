import { route } from '@/lib/api/server/route'
import { courseRecord, courseUpdate } from '@/lib/bookings/courses/schemas'
import { getCourse } from '@/lib/bookings/courses/server/read-course'
import { updateCourse } from '@/lib/bookings/courses/server/update-course'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'One course',
  access: 'courses:read',
  params: idParams,
  reply: courseRecord,
  handler: ({ params, locale }) => getCourse(params.id, locale),
})

export const PUT = route({
  summary: "Correct a course's terms, end it early, or take that back",
  description:
    'New terms apply to all its visits. When it ends, those ahead stay booked at their single price.',
  access: 'courses:write',
  params: idParams,
  body: courseUpdate,
  reply: courseRecord,
  errors: ['conflict', 'stale'],
  handler: ({ params, body, user, now, locale }) => updateCourse(params.id, body, { user, now }, locale),
})
