import { z } from 'zod'
import { TIERS } from '@/lib/bookings/core/tiers'
import { phrase } from '@/lib/platform/i18n/phrase'
import { latinDigits } from '@/lib/platform/text/clean'
import { date, id, line, optional, paging } from '@/lib/platform/validation/fields'

export const heldMembership = z.object({
  id: z.int(),
  membershipNumber: z.string(),
  type: z.enum(TIERS),
  discountPercent: z.int(),
  createdAt: z.iso.datetime(),
  expiresAt: z.string().nullable().meta({ description: 'The last day on which it holds.', format: 'date' }),
})
export type HeldMembership = z.output<typeof heldMembership>

export const membershipRecord = heldMembership.extend({
  clientId: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  status: z.enum(['current', 'expired', 'revoked']),
  revokedAt: z.iso.datetime().nullable(),
})
export type Membership = z.output<typeof membershipRecord>

export const MEMBERSHIP_FILTERS = ['current', 'ended', 'all'] as const
export const membershipsQuery = z.object({ ...paging, status: z.enum(MEMBERSHIP_FILTERS).default('all') })
export type MembershipsQuery = z.output<typeof membershipsQuery>

export const membershipNumber = line(20)
  .overwrite((text) => latinDigits(text).toUpperCase())
  .regex(/^[A-Z\d][A-Z\d-]*$/, phrase('memberships.errors.numberShape'))

export const grantRequest = z.object({
  clientId: id,
  type: z.enum(TIERS),
  membershipNumber: optional(membershipNumber).meta({ description: 'The next free one unless given.' }),
  expiresAt: optional(date).meta({ description: 'The last day on which it holds.' }),
  applyToUpcoming: z
    .boolean()
    .default(false)
    .meta({ description: 'Gives the discount to her upcoming bookings, up to the last day.' }),
})
export type GrantRequest = z.output<typeof grantRequest>

export const revokeRequest = z.object({
  removeFromUpcoming: z
    .boolean()
    .default(false)
    .meta({ description: 'Takes the discount off her upcoming bookings.' }),
})
export type RevokeRequest = z.output<typeof revokeRequest>

export const proposedNumber = heldMembership.pick({ membershipNumber: true })
