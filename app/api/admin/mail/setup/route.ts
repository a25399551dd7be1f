import { route } from '@/lib/api/server/route'
import { mailSetup } from '@/lib/messaging/outbox/schemas'
import { getMailSetup } from '@/lib/messaging/outbox/server/read-outbox'

export const GET = route({
  summary: 'Whether mail is on, and with which addresses',
  access: 'outbox:read',
  reply: mailSetup,
  handler: () => getMailSetup(),
})
