import { route } from '@/lib/api/server/route'
import { clientExport } from '@/lib/clients/privacy/export-schemas'
import { ticksQuery } from '@/lib/clients/privacy/schemas'
import { exportClient } from '@/lib/clients/privacy/server/export-client'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'All that is held about a client',
  description: 'Each call is noted in the change log.',
  access: 'privacy:manage',
  params: idParams,
  query: ticksQuery,
  reply: clientExport,
  handler: ({ params, query, user, now, locale }) => exportClient(params.id, query, { user, now }, locale),
})
