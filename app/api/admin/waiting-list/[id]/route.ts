import { route } from '@/lib/api/server/route'
import { removeEntry } from '@/lib/bookings/waiting-list/server/close-entries'
import { idParams, successReply } from '@/lib/platform/validation/fields'

export const DELETE = route({
  summary: 'Take a guest off the waiting list',
  access: 'waiting-list:write',
  params: idParams,
  reply: successReply,
  async handler({ params, user, now }) {
    await removeEntry(params.id, { user, now })
    return { success: true as const }
  },
})
