import { route } from '@/lib/api/server/route'
import { clientDetails, mergeRequest } from '@/lib/clients/records/schemas'
import { mergeClients } from '@/lib/clients/records/server/merge-clients'
import { idParams } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Merge another record into this client',
  description: 'Bookings, memberships and notes move over, and its contact details stay as an alias.',
  access: 'clients:write',
  params: idParams,
  body: mergeRequest,
  reply: clientDetails,
  errors: ['stale'],
  handler: ({ params, body, user, now }) => mergeClients(params.id, body, { user, now }),
})
