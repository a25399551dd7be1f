import { route } from '@/lib/api/server/route'
import { identityProof } from '@/lib/auth/second-factor-schemas'
import { switchOffOwnCodes } from '@/lib/auth/server/own-second-factor'
import { successReply } from '@/lib/validation/fields'

export const POST = route({
  summary: "Switch one's own authenticator codes off",
  access: 'staff',
  body: identityProof,
  reply: successReply,
  errors: ['rate_limited'],
  async handler({ body, user, now }) {
    await switchOffOwnCodes({ user, now }, body.currentPassword)
    return { success: true as const }
  },
})
