import { route } from '@/lib/api/server/route'
import { endSignIn } from '@/lib/auth/server/end-sign-in'
import { clearSignInCookies } from '@/lib/auth/server/sign-in-cookies'
import { readSignInToken } from '@/lib/auth/session-cookie'
import { successReply } from '@/lib/validation/fields'

export const POST = route({
  summary: 'Sign out',
  description: 'Copies of the cookie stop working too.',
  access: 'optional',
  reply: successReply,
  async handler({ user, request, replyHeaders }) {
    const token = await readSignInToken(request.cookies)
    if (user && token) await endSignIn(token)
    clearSignInCookies(replyHeaders)
    return { success: true as const }
  },
})
