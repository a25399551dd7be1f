import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { contactRequest } from '@/lib/messaging/inbox/contact-schemas'
import { receiveMessage } from '@/lib/messaging/inbox/server/receive-message'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import { successReply } from '@/lib/platform/validation/fields'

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
