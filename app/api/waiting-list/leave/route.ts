import { route } from '@/lib/api/server/route'
import { linkRequest, waitingView } from '@/lib/bookings/waiting-list/schemas'
import { leaveList } from '@/lib/bookings/waiting-list/server/close-entries'
import { viewEntry } from '@/lib/bookings/waiting-list/server/view-entry'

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
