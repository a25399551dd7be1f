import { HOME_PATH } from '@/lib/accounts/sign-in/paths'
import { loginReply, setupRequest } from '@/lib/accounts/sign-in/schemas'
import { redeemFirstAdminLink } from '@/lib/accounts/sign-in/server/create-first-admin'
import { setSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { route } from '@/lib/api/server/route'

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
