import { z } from 'zod'
import { username } from '@/lib/accounts/sign-in/schemas'
import { route } from '@/lib/api/server/route'
import { requestPasswordMail } from '@/lib/messaging/notices/server/request-password-mail'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { successReply } from '@/lib/platform/validation/fields'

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
