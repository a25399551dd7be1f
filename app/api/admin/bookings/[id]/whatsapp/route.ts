import { route } from '@/lib/api/server/route'
import { idParams } from '@/lib/validation/fields'
import { bookingMessages } from '@/lib/whatsapp/schemas'
import { composeMessages } from '@/lib/whatsapp/server/compose-messages'

export const GET = route({
  summary: "Prefilled WhatsApp messages about a booking, in its guest's language",
  access: 'staff',
  params: idParams,
  reply: bookingMessages,
  handler: ({ params, now }) => composeMessages(params.id, now),
})
