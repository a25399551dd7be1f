import { route } from '@/lib/api/server/route'
import { roomUndo } from '@/lib/bookings/room/schemas'
import { undoRoom } from '@/lib/bookings/room/server/undo-room'
import { successReply } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Take back an applied proposal',
  description:
    'The new booking is cancelled, or the moved one goes back, and the others return to their places.',
  access: 'bookings:write',
  body: roomUndo,
  reply: successReply,
  errors: ['stale'],
  async handler({ body, user, now, locale }) {
    await undoRoom(body.undo, { user, now, locale })
    return { success: true as const }
  },
})
