import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { DISCOUNT_PERCENT, TIERS } from '@/lib/bookings/core/tiers'

export const GET = route({
  summary: 'The two membership tiers',
  description: 'Never who is a member.',
  access: 'public',
  reply: z.array(z.object({ type: z.enum(TIERS), discountPercent: z.int() })),
  handler: () => TIERS.map((type) => ({ type, discountPercent: DISCOUNT_PERCENT[type] })),
})
