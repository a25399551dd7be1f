import { z } from 'zod'
import { callerAddress } from '@/lib/api/server/caller'
import { route } from '@/lib/api/server/route'
import { username } from '@/lib/auth/schemas'
import { requestPasswordMail } from '@/lib/auth/server/request-password-mail'
import { isMailOn } from '@/lib/mail/server/is-mail-on'
import { successReply } from '@/lib/validation/fields'

export const POST = route({
  summary: 'Ask for a password link by mail',
  description: 'The reply is the same whether or not the account exists. While mail is off, nothing is sent.',
  access: 'public',
  body: z.object({ username }),
  reply: successReply.extend({ isMailOn: z.boolean() }),
  errors: ['rate_limited'],
  async handler({ body, request, locale, now }) {
    await requestPasswordMail(body.username, { address: callerAddress(request), locale, now })
    return { success: true as const, isMailOn: isMailOn() }
  },
})
