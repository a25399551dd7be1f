import { route } from '@/lib/api/server/route'
import { linkRequest, waitingView } from '@/lib/waiting/schemas'
import { leaveList } from '@/lib/waiting/server/close-entries'
import { viewEntry } from '@/lib/waiting/server/view-entry'

export const POST = route({
  summary: 'Leave the waiting list',
  access: 'public',
  body: linkRequest,
  reply: waitingView,
  errors: ['not_found'],
  async handler({ body, locale, now }) {
    await leaveList(body.token, now)
    return viewEntry(body, locale, now)
  },
})
