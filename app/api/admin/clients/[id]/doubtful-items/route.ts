import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { doubtfulItem, ticksQuery } from '@/lib/clients/privacy/schemas'
import { listDoubtful } from '@/lib/clients/privacy/server/list-doubtful'
import { idParams } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: "What may or may not be a client's",
  description:
    'Export and erasure take the same `include` and `exclude`, and ignore a key that is not listed here.',
  access: 'privacy:manage',
  params: idParams,
  query: ticksQuery,
  reply: z.array(doubtfulItem),
  handler: ({ params, query }) => listDoubtful(params.id, query),
})
