import { safeRedirect } from '@/lib/accounts/sign-in/paths'
import { loginReply, loginRequest } from '@/lib/accounts/sign-in/schemas'
import { checkCredentials } from '@/lib/accounts/sign-in/server/check-credentials'
import { setSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { route } from '@/lib/api/server/route'

export const POST = route({
  summary: 'Sign in',
  description: 'Sets the sign-in cookie and XSRF-TOKEN.',
  access: 'public',
  body: loginRequest,
  reply: loginReply,
  errors: ['invalid_credentials', 'code_required', 'rate_limited'],
  async handler({ body, request, now, replyHeaders }) {
    await setSignInCookies(replyHeaders, await checkCredentials(body, request, now))
    return { success: true as const, redirectTo: safeRedirect(body.redirectTo) }
  },
})
