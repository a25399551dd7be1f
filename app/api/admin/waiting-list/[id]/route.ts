import { route } from '@/lib/api/server/route'
import { idParams, successReply } from '@/lib/validation/fields'
import { removeEntry } from '@/lib/waiting/server/close-entries'

export const DELETE = route({
  summary: 'Take a guest off the waiting list',
  access: 'staff',
  params: idParams,
  reply: successReply,
  async handler({ params, user, now }) {
    await removeEntry(params.id, { user, now })
    return { success: true as const }
  },
})
