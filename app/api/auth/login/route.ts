import { route } from '@/lib/api/server/route'
import { safeRedirect } from '@/lib/auth/paths'
import { loginReply, loginRequest } from '@/lib/auth/schemas'
import { checkCredentials } from '@/lib/auth/server/check-credentials'
import { setSignInCookies } from '@/lib/auth/server/sign-in-cookies'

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
