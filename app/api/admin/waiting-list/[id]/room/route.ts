import { route } from '@/lib/api/server/route'
import { roomReply, waitingRoomQuery } from '@/lib/bookings/room/schemas'
import { proposeForWaiting } from '@/lib/bookings/room/server/propose-for-waiting'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'The smallest change to other bookings that would fit a waiting guest',
  access: 'contacts:read',
  params: idParams,
  query: waitingRoomQuery,
  reply: roomReply,
  handler: ({ params, query, locale, now }) => proposeForWaiting(params.id, query, locale, now),
})
