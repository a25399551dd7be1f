import { route } from '@/lib/api/server/route'
import { proposedNumber } from '@/lib/membership/schemas'
import { proposeNumber } from '@/lib/membership/server/propose-number'

export const GET = route({
  summary: 'The next free membership number',
  access: 'admin',
  reply: proposedNumber,
  handler: async () => ({ membershipNumber: await proposeNumber() }),
})
