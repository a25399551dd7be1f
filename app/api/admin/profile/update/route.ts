import { setSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { profileUpdate, userReply } from '@/lib/accounts/users/schemas'
import { updateUser } from '@/lib/accounts/users/server/update-user'
import { route } from '@/lib/api/server/route'
import { MAX_UPLOAD_BODY_BYTES } from '@/lib/salon/images/schemas'

export const POST = route({
  summary: "Change one's own account",
  description: 'A new password ends all her sign-ins and links, and the reply sets new cookies.',
  access: 'profile:manage',
  body: profileUpdate,
  multipart: true,
  maxBodyBytes: MAX_UPLOAD_BODY_BYTES,
  reply: userReply,
  errors: ['conflict', 'stale', 'rate_limited'],
  async handler({ body, user, now, request, replyHeaders }) {
    const outcome = await updateUser({ ...body, userId: user.id }, { user, now }, request)
    if (outcome.signIn) await setSignInCookies(replyHeaders, outcome.signIn)
    return outcome.user
  },
})
