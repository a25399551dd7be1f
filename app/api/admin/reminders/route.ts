import { route } from '@/lib/api/server/route'
import { reminderList } from '@/lib/messaging/whatsapp/schemas'
import { listReminders } from '@/lib/messaging/whatsapp/server/list-reminders'

export const GET = route({
  summary: "The next open day's guests, each with a WhatsApp reminder",
  access: 'contacts:read',
  reply: reminderList,
  handler: ({ locale, now }) => listReminders(locale, now),
})
