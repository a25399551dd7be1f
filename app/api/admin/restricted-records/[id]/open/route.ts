import { route } from '@/lib/api/server/route'
import { consultationRecord } from '@/lib/clients/consent/schemas'
import { openRestricted } from '@/lib/clients/privacy/server/restricted-records'
import { idParams } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Open a restricted consultation record',
  description: 'Each call is noted in the change log.',
  access: 'privacy:manage',
  params: idParams,
  reply: consultationRecord,
  handler: ({ params, user, now }) => openRestricted(params.id, { user, now }),
})
