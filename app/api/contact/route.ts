import { z } from 'zod'
import { callerAddress } from '@/lib/api/server/caller'
import { route } from '@/lib/api/server/route'
import { contactRequest } from '@/lib/contact/schemas'
import { receiveMessage } from '@/lib/contact/server/receive-message'
import { translatorFor } from '@/lib/i18n/load-messages'
import { successReply } from '@/lib/validation/fields'

export const POST = route({
  summary: "Send a message to the salon's inbox",
  access: 'public',
  body: contactRequest,
  reply: successReply.extend({ message: z.string() }),
  errors: ['rate_limited'],
  async handler({ body, request, locale, now }) {
    await receiveMessage(body, { address: callerAddress(request), locale, now })
    const t = await translatorFor(locale)
    return { success: true as const, message: t('contact.sent') }
  },
})
