import { route } from '@/lib/api/server/route'
import { mailDetail } from '@/lib/messaging/outbox/schemas'
import { getMail } from '@/lib/messaging/outbox/server/read-outbox'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'A mail with its preview',
  access: 'outbox:read',
  params: idParams,
  reply: mailDetail,
  handler: ({ params, now }) => getMail(params.id, now),
})
