import { HOME_PATH } from '@/lib/accounts/sign-in/paths'
import { loginReply, resetRequest } from '@/lib/accounts/sign-in/schemas'
import { redeemPasswordLink } from '@/lib/accounts/sign-in/server/password-links'
import { setSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { route } from '@/lib/api/server/route'

export const POST = route({
  summary: 'Choose a new password and sign in',
  description: 'Takes the token of a one-time link from an admin or from `almas reset-password`.',
  access: 'public',
  body: resetRequest,
  reply: loginReply,
  errors: ['code_required', 'rate_limited'],
  async handler({ body, request, now, replyHeaders }) {
    await setSignInCookies(replyHeaders, await redeemPasswordLink(body, request, now))
    return { success: true as const, redirectTo: HOME_PATH }
  },
})
