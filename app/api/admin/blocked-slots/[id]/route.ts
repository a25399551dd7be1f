import { route } from '@/lib/api/server/route'
import { deleteBlock } from '@/lib/blocks/server/delete-block'
import { idParams, successReply } from '@/lib/validation/fields'

export const DELETE = route({
  summary: 'Unblock a slot',
  access: 'staff',
  params: idParams,
  reply: successReply,
  async handler({ params, user, now }) {
    await deleteBlock(params.id, { user, now })
    return { success: true as const }
  },
})
