import { route } from '@/lib/api/server/route'
import { proposedNumber } from '@/lib/clients/memberships/schemas'
import { proposeNumber } from '@/lib/clients/memberships/server/propose-number'

export const GET = route({
  summary: 'The next free membership number',
  access: 'memberships:read',
  reply: proposedNumber,
  handler: async () => ({ membershipNumber: await proposeNumber() }),
})
