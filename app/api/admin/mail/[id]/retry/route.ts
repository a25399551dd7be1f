import { route } from '@/lib/api/server/route'
import { mailRecord } from '@/lib/mail/schemas'
import { retryMail } from '@/lib/mail/server/steer-mail'
import { idParams } from '@/lib/validation/fields'

export const POST = route({
  summary: 'Try a waiting or failed mail now',
  access: 'staff',
  params: idParams,
  reply: mailRecord,
  errors: ['conflict'],
  handler: ({ params, now }) => retryMail(params.id, now),
})
