import { z } from 'zod'
import { bookingBrief } from '@/lib/bookings/core/schemas'
import { consultationBrief } from '@/lib/clients/consent/schemas'
import { idList, paging, version, wholeNumber } from '@/lib/platform/validation/fields'
import { MAX_RETENTION_MONTHS, RETENTION_SETTINGS } from '@/lib/salon/settings/retention'

export const erasurePreview = z.object({
  version: z.int(),
  counts: z.object({
    bookings: z.int(),
    treatmentNotes: z.int(),
    memberships: z.int(),
    courses: z.int(),
    messages: z.int(),
    waitingEntries: z.int(),
    mails: z.int(),
  }),
  upcoming: z.array(bookingBrief),
  restrictedUntil: z
    .string()
    .nullable()
    .meta({ description: 'The last day of her last consultation record.' }),
  spared: z.array(z.string()).meta({ description: 'The names of others with her address or number.' }),
})
export type ErasurePreview = z.output<typeof erasurePreview>

export const erasureRequest = z.object({
  cancelBookingIds: idList
    .default([])
    .meta({ description: 'Must name each of her upcoming bookings. They are cancelled without mail.' }),
  version,
})
export type ErasureRequest = z.output<typeof erasureRequest>

export const retentionQuery = z.object({
  setting: z.enum(RETENTION_SETTINGS),
  months: wholeNumber(z.number().min(1).max(MAX_RETENTION_MONTHS)),
})
export type RetentionQuery = z.output<typeof retentionQuery>

export const retentionPreview = z.object({ count: z.int() })
export type RetentionPreview = z.output<typeof retentionPreview>

export const restrictedQuery = z.object(paging)
export type RestrictedQuery = z.output<typeof restrictedQuery>

export const restrictedRecord = consultationBrief.pick({
  id: true,
  clientName: true,
  advisedOn: true,
  keepUntil: true,
})
export type RestrictedRecord = z.output<typeof restrictedRecord>
