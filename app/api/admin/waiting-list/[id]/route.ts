import { route } from '@/lib/api/server/route'
import { entryCorrection } from '@/lib/bookings/waiting-list/schemas'
import { removeEntry } from '@/lib/bookings/waiting-list/server/close-entries'
import { correctEntry } from '@/lib/bookings/waiting-list/server/correct-entry'
import { idParams, successReply } from '@/lib/platform/validation/fields'

export const PUT = route({
  summary: "Correct a waiting guest's e-mail address or phone number",
  description: 'She keeps her place. Links that were sent to the old address or number end.',
  access: 'waiting-list:write',
  params: idParams,
  body: entryCorrection,
  reply: successReply,
  async handler({ params, body, user, now }) {
    await correctEntry(params.id, body, { user, now })
    return { success: true as const }
  },
})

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
