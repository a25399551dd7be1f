import { route } from '@/lib/api/server/route'
import { bookingRecord, bookingUpdate } from '@/lib/booking/admin-schemas'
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
  summary: "Set a booking's status, or move it",
  description: 'A refusal names what is in the way, and lists it in `conflicts`.',
  access: 'staff',
  params: idParams,
  body: bookingUpdate,
  reply: bookingRecord,
  errors: ['time_not_free', 'stale'],
  handler: ({ params, body, user, now, locale }) => updateBooking(params.id, body, { user, now }, locale),
})
