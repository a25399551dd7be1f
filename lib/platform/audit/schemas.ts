import { z } from 'zod'
import { paging } from '@/lib/platform/validation/fields'
import { CHANGED_ENTITIES } from './kinds'

export const changesPaging = z.object({ limit: paging.limit, offset: paging.offset })
export const changesQuery = changesPaging.extend({ entity: z.enum([...CHANGED_ENTITIES, 'all']).optional() })
export type ChangesQuery = z.output<typeof changesQuery>

export const changeRecord = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  date: z.string().meta({ description: "With `time`: `at` on the salon's clock." }),
  time: z.string(),
  username: z.string().nullable().meta({ description: 'Null for a guest or the command line.' }),
  entity: z.string(),
  entityId: z.int().nullable(),
  label: z.string().nullable().meta({ description: "The record's name then, or a booking's guest now." }),
  action: z.string(),
  fields: z.record(z.string(), z.object({ from: z.unknown(), to: z.unknown() })),
})
export type Change = z.output<typeof changeRecord>
