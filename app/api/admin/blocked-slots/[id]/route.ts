import { route } from '@/lib/api/server/route'
import { idParams, successReply } from '@/lib/platform/validation/fields'
import { deleteBlock } from '@/lib/salon/hours/server/delete-block'

export const DELETE = route({
  summary: 'Unblock a slot',
  access: 'blocks:write',
  params: idParams,
  reply: successReply,
  async handler({ params, user, now }) {
    await deleteBlock(params.id, { user, now })
    return { success: true as const }
  },
})
