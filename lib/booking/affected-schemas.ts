import { z } from 'zod'
import { bookingRecord } from './admin-schemas'

const standingConflict = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['closed', 'holiday', 'no-therapist']) }),
  z.object({ kind: z.enum(['skill', 'off-shift']), therapistId: z.int() }),
  z.object({ kind: z.literal('block'), blockId: z.int() }),
  z.object({ kind: z.literal('equipment'), equipmentId: z.int(), bookingIds: z.array(z.int()) }),
])
export type StandingConflict = z.output<typeof standingConflict>

export const affectedBooking = bookingRecord.extend({
  conflicts: z.array(standingConflict).meta({ description: 'Why it no longer fits where it stands.' }),
})
export type AffectedBooking = z.output<typeof affectedBooking>

/** Part of the reply to every edit that can take a booking's time, therapist or equipment away. */
export const withAffected = {
  affectedBookings: z
    .array(affectedBooking)
    .meta({ description: 'What this edit hits. None of them is changed.' }),
}
export interface WithAffected {
  affectedBookings: AffectedBooking[]
}
