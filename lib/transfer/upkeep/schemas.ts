import { z } from 'zod'
import { EXPIRING_KINDS } from '@/lib/clients/privacy/schemas'
import { wholeNumber } from '@/lib/platform/validation/fields'

export const NAMED_CLIENTS = 50

const hold = z.object({
  reason: z
    .enum(['clock', 'many', 'noBackup'])
    .meta({ description: 'The clock has leapt, unusually much would go, or only the backup has failed.' }),
  hasBackupFailed: z.boolean(),
  today: z.string().meta({ description: "By the server's clock." }),
  lastSeenOn: z.string().meta({ description: 'The date that the clock showed before.' }),
  due: z.array(z.object({ kind: z.enum(EXPIRING_KINDS), count: z.int(), total: z.int() })),
  clients: z
    .array(z.object({ id: z.int(), name: z.string() }))
    .meta({ description: `The first ${NAMED_CLIENTS} who would be erased.` }),
})
export type Hold = z.output<typeof hold>

export const retentionHold = z.object({
  hold: hold.nullable().meta({ description: 'Null while nothing waits for an answer.' }),
})

export const agreement = z.object({
  counts: z
    .partialRecord(z.enum(EXPIRING_KINDS), wholeNumber(z.number().min(0)))
    .meta({ description: 'The counts that were shown. If more would go by now, the answer is 409.' }),
  withoutBackup: z
    .boolean()
    .default(false)
    .meta({ description: 'Once the backup has failed: go ahead even if it fails again.' }),
})
export type Agreement = z.output<typeof agreement>
