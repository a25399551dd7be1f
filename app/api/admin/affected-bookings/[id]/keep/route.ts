import { route } from '@/lib/api/server/route'
import { keepBooking } from '@/lib/bookings/affected/server/keep-booking'
import { idParams, successReply, versionQuery } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Leave an affected booking where it is, as a deliberate overbooking',
  description:
    'It is listed again if a later edit hits it, and for as long as its therapist is off the team.',
  access: 'bookings:write',
  params: idParams,
  body: versionQuery,
  reply: successReply,
  errors: ['stale'],
  async handler({ params, body, user, now }) {
    await keepBooking(params.id, body.version, { user, now })
    return { success: true as const }
  },
})
