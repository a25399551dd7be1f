import { route } from '@/lib/api/server/route'
import { membershipRecord, revokeRequest } from '@/lib/membership/schemas'
import { revokeMembership } from '@/lib/membership/server/revoke-membership'
import { idParams } from '@/lib/validation/fields'

export const POST = route({
  summary: 'Revoke a membership',
  access: 'admin',
  params: idParams,
  body: revokeRequest,
  reply: membershipRecord,
  errors: ['stale'],
  handler: ({ params, body, user, now }) => revokeMembership(params.id, body, { user, now }),
})
