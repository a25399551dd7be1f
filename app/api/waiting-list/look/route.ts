import { route } from '@/lib/api/server/route'
import { lookRequest, waitingView } from '@/lib/bookings/waiting-list/schemas'
import { viewEntry } from '@/lib/bookings/waiting-list/server/view-entry'

export const POST = route({
  summary: "A waiting guest's entry, and whether the time in her link is free",
  description: 'Changes nothing. It is a POST to keep the token out of addresses.',
  access: 'public',
  body: lookRequest,
  reply: waitingView,
  errors: ['not_found'],
  handler: ({ body, locale, now }) => viewEntry(body, locale, now),
})
