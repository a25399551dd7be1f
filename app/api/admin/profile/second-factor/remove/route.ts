import { identityProof } from '@/lib/accounts/sign-in/second-factor-schemas'
import { switchOffOwnCodes } from '@/lib/accounts/sign-in/server/own-second-factor'
import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: "Switch one's own authenticator codes off",
  description: "Ends one's other sign-ins.",
  access: 'profile:manage',
  body: identityProof,
  reply: successReply,
  errors: ['rate_limited'],
  async handler({ body, user, now }) {
    await switchOffOwnCodes({ user, now }, body.currentPassword)
    return { success: true as const }
  },
})
