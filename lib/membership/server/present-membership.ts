import type { Rows } from '@/lib/db/types'
import type { HeldMembership } from '../schemas'
import { DISCOUNT_PERCENT, type Tier } from '../tiers'

export function presentHeldMembership(row: Rows.Membership): HeldMembership {
  const type = row.tier as Tier
  return {
    id: row.id,
    membershipNumber: row.number,
    type,
    discountPercent: DISCOUNT_PERCENT[type],
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresOn,
  }
}
