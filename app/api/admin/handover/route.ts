import { route } from '@/lib/api/server/route'
import { handoverReply } from '@/lib/clients/handover/schemas'
import { readHandover } from '@/lib/clients/handover/server/read-handover'

export const GET = route({
  summary: 'Whether this device is locked, and what the client who holds it is asked to do',
  access: 'profile:manage',
  worksWhileLocked: true,
  reply: handoverReply,
  handler: ({ user }) => readHandover(user),
})
