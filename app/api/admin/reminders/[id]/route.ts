import { route } from '@/lib/api/server/route'
import { idParams } from '@/lib/validation/fields'
import { reminderTick } from '@/lib/whatsapp/schemas'
import { tickReminder } from '@/lib/whatsapp/server/tick-reminder'

export const PUT = route({
  summary: "Note that a booking's WhatsApp reminder was opened, or take the note back",
  access: 'staff',
  params: idParams,
  body: reminderTick,
  errors: ['stale'],
  handler: ({ params, body, now }) => tickReminder(params.id, body, now),
})
