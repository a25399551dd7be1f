import { route } from '@/lib/api/server/route'
import { bookingMessages } from '@/lib/messaging/whatsapp/schemas'
import { composeMessages } from '@/lib/messaging/whatsapp/server/compose-messages'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: "Prefilled WhatsApp messages about a booking, in its guest's language",
  access: 'contacts:read',
  params: idParams,
  reply: bookingMessages,
  handler: ({ params, now }) => composeMessages(params.id, now),
})
