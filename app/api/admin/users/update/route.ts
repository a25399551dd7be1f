import { route } from '@/lib/api/server/route'
import { setSignInCookies } from '@/lib/auth/server/sign-in-cookies'
import { MAX_UPLOAD_BODY_BYTES } from '@/lib/images/schemas'
import { userReply, userUpdate } from '@/lib/users/schemas'
import { updateUser } from '@/lib/users/server/update-user'

export const POST = route({
  summary: 'Change a user',
  description:
    'A missing field is kept. A new password ends her sign-ins and links. The last admin stays one.',
  access: 'admin',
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
