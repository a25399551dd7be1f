import { route } from '@/lib/api/server/route'
import { mailDetail } from '@/lib/mail/schemas'
import { getMail } from '@/lib/mail/server/read-outbox'
import { idParams } from '@/lib/validation/fields'

export const GET = route({
  summary: 'A mail with its preview',
  access: 'staff',
  params: idParams,
  reply: mailDetail,
  handler: ({ params, now }) => getMail(params.id, now),
})
