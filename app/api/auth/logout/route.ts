import { endSignIn } from '@/lib/accounts/sign-in/server/end-sign-in'
import { clearSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { readSignInToken } from '@/lib/accounts/sign-in/session-cookie'
import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Sign out',
  description: 'Copies of the cookie stop working too.',
  access: 'optional',
  worksWhileLocked: true,
  reply: successReply,
  async handler({ user, request, replyHeaders }) {
    const token = await readSignInToken(request.cookies)
    if (user && token) await endSignIn(token)
    clearSignInCookies(replyHeaders)
    return { success: true as const }
  },
})
