import { route } from '@/lib/api/server/route'
import { clientExport } from '@/lib/clients/privacy/export-schemas'
import { exportClient } from '@/lib/clients/privacy/server/export-client'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'All that is held about a client',
  description: 'Each call is noted in the change log.',
  access: 'privacy:manage',
  params: idParams,
  reply: clientExport,
  handler: ({ params, user, now, locale }) => exportClient(params.id, { user, now }, locale),
})
