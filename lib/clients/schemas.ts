import { z } from 'zod'
import { heldMembership } from '@/lib/membership/schemas'
import { locale, paging } from '@/lib/validation/fields'

export const clientsQuery = z.object(paging)
export type ClientsQuery = z.output<typeof clientsQuery>

const visitStart = z.object({ date: z.string(), time: z.string() })

export const clientRecord = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable().meta({ description: 'E.164.' }),
  locale,
  notes: z.string(),
  membership: heldMembership.nullable().meta({ description: 'The one that holds today.' }),
  noShows: z.int(),
  visits: z.int().meta({ description: 'Bookings that have begun and were not cancelled.' }),
  lastVisit: visitStart.nullable(),
  nextVisit: visitStart.nullable(),
  lastServiceIds: z
    .array(z.int())
    .meta({ description: 'Of the last visit. Some may be no longer on offer.' }),
  version: z.int(),
  createdAt: z.iso.datetime(),
})
export type Client = z.output<typeof clientRecord>
