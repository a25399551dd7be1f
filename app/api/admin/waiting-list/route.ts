import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { callerRequest, joinedReply, waitingQuery, waitingRecord } from '@/lib/waiting/schemas'
import { joinList } from '@/lib/waiting/server/join-list'
import { listWaiting } from '@/lib/waiting/server/list-waiting'

export const GET = route({
  summary: 'The waiting list, with the times that now fit each guest',
  access: 'staff',
  query: waitingQuery,
  reply: z.array(waitingRecord),
  handler: ({ query, locale, now }) => listWaiting(query.date ?? '', locale, now),
})

export const POST = route({
  summary: 'Put a caller on the waiting list',
  access: 'staff',
  body: callerRequest,
  reply: joinedReply,
  status: 201,
  errors: ['conflict'],
  handler: async ({ body, user, now }) =>
    joinList(body, { user, now, locale: body.locale ?? (await loadSalon()).settings.locale }),
})
