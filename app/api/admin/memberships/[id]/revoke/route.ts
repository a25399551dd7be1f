import { route } from '@/lib/api/server/route'
import { membershipRecord, revokeRequest } from '@/lib/clients/memberships/schemas'
import { revokeMembership } from '@/lib/clients/memberships/server/revoke-membership'
import { idParams } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Revoke a membership',
  access: 'memberships:write',
  params: idParams,
  body: revokeRequest,
  reply: membershipRecord,
  errors: ['stale'],
  handler: ({ params, body, user, now }) => revokeMembership(params.id, body, { user, now }),
})
