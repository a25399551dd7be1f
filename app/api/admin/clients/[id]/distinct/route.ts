import { route } from '@/lib/api/server/route'
import { otherClient } from '@/lib/clients/records/schemas'
import { markDistinct } from '@/lib/clients/records/server/mark-distinct'
import { idParams, successReply } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Mark two clients as different people',
  access: 'clients:write',
  params: idParams,
  body: otherClient,
  reply: successReply,
  async handler({ params, body, user, now }) {
    await markDistinct(params.id, body.otherId, { user, now })
    return { success: true } as const
  },
})
