import { route } from '@/lib/api/server/route'
import { HOME_PATH } from '@/lib/auth/paths'
import { loginReply, setupRequest } from '@/lib/auth/schemas'
import { redeemFirstAdminLink } from '@/lib/auth/server/create-first-admin'
import { setSignInCookies } from '@/lib/auth/server/sign-in-cookies'

export const POST = route({
  summary: "Create the owner's account and sign in",
  description: 'Takes the token of the one-time link that the start prints while there is no admin.',
  access: 'public',
  body: setupRequest,
  reply: loginReply,
  async handler({ body, request, now, replyHeaders }) {
    await setSignInCookies(replyHeaders, await redeemFirstAdminLink(body, request, now))
    return { success: true as const, redirectTo: HOME_PATH }
  },
})
