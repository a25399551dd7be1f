import { endOwnSignIns } from '@/lib/accounts/sign-in/server/own-sign-ins'
import { route } from '@/lib/api/server/route'
import { idParams, successReply } from '@/lib/platform/validation/fields'

export const DELETE = route({
  summary: "End one of one's own sign-ins",
  access: 'profile:manage',
  params: idParams,
  reply: successReply,
  async handler({ user, params }) {
    await endOwnSignIns(user, params.id)
    return { success: true as const }
  },
})
