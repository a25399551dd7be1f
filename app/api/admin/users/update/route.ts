import { setSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { userReply, userUpdate } from '@/lib/accounts/users/schemas'
import { updateUser } from '@/lib/accounts/users/server/update-user'
import { route } from '@/lib/api/server/route'
import { MAX_UPLOAD_BODY_BYTES } from '@/lib/salon/images/schemas'

export const POST = route({
  summary: 'Change a user',
  description:
    'A missing field is kept. A new password ends her sign-ins and links. The last admin stays one.',
  access: 'users:manage',
  body: userUpdate,
  multipart: true,
  maxBodyBytes: MAX_UPLOAD_BODY_BYTES,
  reply: userReply,
  errors: ['not_found', 'conflict', 'stale', 'rate_limited'],
  async handler({ body, user, now, request, replyHeaders }) {
    const outcome = await updateUser(body, { user, now }, request)
    if (outcome.signIn) await setSignInCookies(replyHeaders, outcome.signIn)
    return outcome.user
  },
})
