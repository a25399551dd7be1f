import { route } from '@/lib/api/server/route'
import { reminderTick } from '@/lib/messaging/whatsapp/schemas'
import { tickReminder } from '@/lib/messaging/whatsapp/server/tick-reminder'
import { idParams } from '@/lib/platform/validation/fields'

export const PUT = route({
  summary: "Note that a booking's WhatsApp reminder was opened, or take the note back",
  access: 'bookings:write',
  params: idParams,
  body: reminderTick,
  errors: ['stale'],
  handler: ({ params, body, user, now }) => tickReminder(params.id, body, { user, now }),
})
