import { route } from '@/lib/api/server/route'
import { clientRecord } from '@/lib/clients/schemas'
import { getClient } from '@/lib/clients/server/get-client'
import { idParams } from '@/lib/validation/fields'

export const GET = route({
  summary: 'One client',
  access: 'staff',
  params: idParams,
  reply: clientRecord,
  handler: ({ params, now }) => getClient(params.id, now),
})
