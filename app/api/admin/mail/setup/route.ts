import { route } from '@/lib/api/server/route'
import { mailSetup } from '@/lib/mail/schemas'
import { getMailSetup } from '@/lib/mail/server/read-outbox'

export const GET = route({
  summary: 'Whether mail is on, and with which addresses',
  access: 'staff',
  reply: mailSetup,
  handler: () => getMailSetup(),
})
