import { route } from '@/lib/api/server/route'
import { bookingRecord } from '@/lib/booking/admin-schemas'
import { bookingUpdate } from '@/lib/booking/desk-schemas'
import { getBooking } from '@/lib/booking/server/get-booking'
import { updateBooking } from '@/lib/booking/server/update-booking'
import { idParams } from '@/lib/validation/fields'

export const GET = route({
  summary: 'One booking',
  access: 'staff',
  params: idParams,
  reply: bookingRecord,
  handler: ({ params, locale }) => getBooking(params.id, locale),
})

export const PUT = route({
  summary: "Set a booking's status, move, reassign or edit it",
  description: 'A refusal names what is in the way in `reasons` and `conflicts`.',
  access: 'staff',
  params: idParams,
  body: bookingUpdate,
  reply: bookingRecord,
  errors: ['time_not_free', 'stale'],
  handler: ({ params, body, user, now, locale }) => updateBooking(params.id, body, { user, now }, locale),
})
