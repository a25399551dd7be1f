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
