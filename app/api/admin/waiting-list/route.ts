import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { callerRequest, joinedReply, waitingQuery, waitingRecord } from '@/lib/bookings/waiting-list/schemas'
import { joinList } from '@/lib/bookings/waiting-list/server/join-list'
import { listWaiting } from '@/lib/bookings/waiting-list/server/list-waiting'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'The waiting list, with the times that now fit each guest',
  access: 'waiting-list:read',
  query: waitingQuery,
  reply: z.array(waitingRecord),
  handler: ({ query, locale, now }) => listWaiting(query.date ?? '', locale, now),
})

export const POST = route({
  summary: 'Put a caller on the waiting list',
  access: 'waiting-list:write',
  body: callerRequest,
  reply: joinedReply,
  status: 201,
  errors: ['conflict'],
  handler: async ({ body, user, now }) =>
    joinList(body, { user, now, locale: body.locale ?? (await loadSalon()).settings.locale }),
})
