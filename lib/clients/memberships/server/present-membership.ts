import { DISCOUNT_PERCENT, type Tier } from '@/lib/bookings/core/tiers'
import type { Rows } from '@/lib/platform/db/types'
import type { HeldMembership, Membership } from '../schemas'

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

export function presentMembership(row: Rows.Membership & { client: Rows.Client }, today: string): Membership {
  const { id: clientId, name, email, phone } = row.client
  const isExpired = row.expiresOn !== null && row.expiresOn < today
  return {
    ...presentHeldMembership(row),
    clientId,
    name,
    email,
    phone,
    status: row.revokedAt ? 'revoked' : isExpired ? 'expired' : 'current',
    revokedAt: row.revokedAt?.toISOString() ?? null,
  }
}
