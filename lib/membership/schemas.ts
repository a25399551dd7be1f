import { z } from 'zod'
import { TIERS } from './tiers'

export const heldMembership = z.object({
  id: z.int(),
  membershipNumber: z.string(),
  type: z.enum(TIERS),
  discountPercent: z.int(),
  createdAt: z.iso.datetime(),
  expiresAt: z.string().nullable().meta({ description: 'The last day on which it holds.', format: 'date' }),
})
export type HeldMembership = z.output<typeof heldMembership>
