import { route } from '@/lib/api/server/route'
import { otherClient } from '@/lib/clients/schemas'
import { markDistinct } from '@/lib/clients/server/mark-distinct'
import { idParams, successReply } from '@/lib/validation/fields'

export const POST = route({
  summary: 'Mark two clients as different people',
  access: 'staff',
  params: idParams,
  body: otherClient,
  reply: successReply,
  async handler({ params, body, user, now }) {
    await markDistinct(params.id, body.otherId, { user, now })
    return { success: true } as const
  },
})
